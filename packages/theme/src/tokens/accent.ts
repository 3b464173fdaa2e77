import { clampChroma, formatHex, oklch, wcagContrast, type Oklch } from 'culori';
import { modeSelectors } from './modeSelectors.ts';
import { backgrounds, darkColors, lightColors, type Palette } from './palette.ts';
import { variableName } from './variableName.ts';

/** A CSS colour, or one for each mode. */
export type Accent = string | { light: string; dark: string };

export type AccentColors = Pick<Palette, 'accent' | 'accentSoft' | 'accentHover'>;

const AA_TEXT = 4.5;
const STEP = 0.005;
/** Below this chroma a colour reads as grey. */
const GREY = 0.03;

function parse(text: string): Oklch {
  const color = oklch(text.trim().toLowerCase());
  if (!color || (color.alpha ?? 1) < 1)
    throw new Error(`"${text}" is not an opaque CSS colour. Write one such as "#0d7a6f" or "teal".`);
  // In `oklch(none 0 0)` and the like, a channel is missing.
  return { ...color, l: Math.min(color.l ?? 0, 1), c: color.c ?? 0 };
}

const toHex = (color: Oklch) => formatHex(clampChroma(color, 'oklch'));

/** The nearest colour of the same hue that `passes`, going darker (-1) or lighter (1). */
function nearest(color: Oklch, direction: number, passes: (hex: string) => boolean): Oklch {
  let { l } = color;
  while (!passes(toHex({ ...color, l })) && l >= 0 && l <= 1) l += direction * STEP;
  return { ...color, l };
}

function derive(seed: Oklch, soft: Oklch, palette: Palette, towardsText: number): AccentColors {
  // `fill` is the hardest of the theme's backgrounds, so whatever reads on it reads on this one.
  const hardest = wcagContrast(palette.heading, palette.fill);
  const accentSoft = toHex(
    nearest(soft, -towardsText, (hex) => wcagContrast(palette.heading, hex) >= hardest),
  );
  const grounds = backgrounds.map((name) => ({ ...palette, accentSoft })[name]);
  const accent = nearest(seed, towardsText, (hex) =>
    grounds.every((ground) => wcagContrast(hex, ground) >= AA_TEXT),
  );
  // Near black or white there is no further to go, so the hover steps back.
  const hoverStep = accent.l < 0.3 || accent.l > 0.9 ? -0.12 : 0.08;
  return {
    accent: toHex(accent),
    accentSoft,
    accentHover: toHex({ ...accent, l: accent.l + towardsText * hoverStep }),
  };
}

/** The accent tokens for both modes. The hue is kept, and the lightness moves as far as AA contrast needs. */
export function accentColors(accent: Accent): { light: AccentColors; dark: AccentColors } {
  const light = parse(typeof accent === 'string' ? accent : accent.light);
  const dark =
    typeof accent === 'string'
      ? { ...light, l: Math.max(light.l, light.c < GREY ? 0.95 : 0.76) }
      : parse(accent.dark);
  return {
    light: derive(light, { ...light, l: 0.96, c: Math.min(light.c / 5, 0.025) }, lightColors, -1),
    dark: derive(dark, { ...dark, l: 0.26, c: Math.min(dark.c / 3, 0.05) }, darkColors, 1),
  };
}

/** A style sheet that gives the whole theme another accent. It may load before or after the theme's own. */
export function accentCss(accent: Accent): string {
  const { light, dark } = accentColors(accent);
  const rule = (selector: string, colors: AccentColors) => {
    const declarations = Object.entries(colors).map(([name, hex]) => `${variableName('color', name)}:${hex}`);
    // Twice, to outweigh the theme's own rule in the same layer.
    return `:is(${selector}):is(${selector}){${declarations.join(';')}}`;
  };
  const darkRules = modeSelectors.dark.map(
    ({ query, selector }) => `@media ${query}{${rule(selector, dark)}}`,
  );
  return `@layer lectern.tokens{${rule(modeSelectors.light, light)}${darkRules.join('')}}`;
}

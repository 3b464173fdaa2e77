import { brandColors } from './brand/brandColors.ts';
import { byMode, type ModeColor } from './color.ts';
import { inLayer, modeCss } from './modeCss.ts';
import type { Palette } from './palette.ts';
import { variableName } from './variableName.ts';

/** A CSS colour, or one for each mode. */
export type Accent = ModeColor;

export type AccentColors = Pick<Palette, 'accent' | 'accentSoft' | 'accentHover'>;

/** The accent tokens for both modes. The hue is kept, and the lightness moves as far as AA contrast needs. */
export function accentColors(color: Accent): { light: AccentColors; dark: AccentColors } {
  return byMode((mode) => {
    const { accent, accentSoft, accentHover } = brandColors({ accent: color }, mode);
    return { accent, accentSoft, accentHover };
  });
}

/** A style sheet that gives the whole theme another accent. It may load before or after the theme's own. */
export function accentCss(accent: Accent): string {
  const colors = accentColors(accent);
  const variables = byMode((mode) =>
    Object.fromEntries(Object.entries(colors[mode]).map(([name, hex]) => [variableName('color', name), hex])),
  );
  return inLayer('tokens', modeCss(variables));
}

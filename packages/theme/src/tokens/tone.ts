// A tone is a text colour with a soft background of the same hue, such as `danger` and `dangerSoft`.
import { wcagContrast } from 'culori';
import { colorIn, nearest, toHex, towardsText, type Mode, type ModeColor, type Oklch } from './color.ts';
import type { Palette } from './palette.ts';

/** Below this chroma a colour reads as grey. */
const GREY = 0.03;

/** Where the search for a tone's text colour starts. One colour for both modes is made lighter for the dark one. */
export function toneSeed(color: ModeColor, mode: Mode): Oklch {
  const seed = colorIn(mode, color);
  if (mode === 'light' || typeof color !== 'string') return seed;
  return { ...seed, l: Math.max(seed.l, seed.c < GREY ? 0.95 : 0.76) };
}

export function softOf(seed: Oklch, mode: Mode, { heading, fill }: Palette): string {
  const soft =
    mode === 'light'
      ? { ...seed, l: 0.96, c: Math.min(seed.c / 5, 0.025) }
      : { ...seed, l: 0.26, c: Math.min(seed.c / 3, 0.05) };
  // Text has the least contrast on `fill`. With as much contrast here, any text that passes there passes here too.
  const onFill = wcagContrast(heading, fill);
  return toHex(nearest(soft, -towardsText[mode], (hex) => wcagContrast(heading, hex) >= onFill));
}

export function hoverOf(color: Oklch, mode: Mode): Oklch {
  // Near black or white there is no further to go, so the hover steps back.
  const step = color.l < 0.3 || color.l > 0.9 ? -0.12 : 0.08;
  return { ...color, l: color.l + towardsText[mode] * step };
}

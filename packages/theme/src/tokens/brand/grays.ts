import { colorIn, parseColor, toHex, type Mode, type ModeColor } from '../color.ts';
import { palettes, type Palette } from '../palette.ts';
import type { GrayName } from './brand.ts';

/** The named grey scales, each as its middle grey. */
export const grays: Record<GrayName, string> = {
  slate: palettes.light.muted,
  neutral: '#646464',
  stone: '#6c6257',
  sage: '#59685f',
  mauve: '#6a5d78',
};

export const GRAY_TOKENS = [
  'canvas',
  'surface',
  'raised',
  'fill',
  'border',
  'borderControl',
  'heading',
  'text',
  'muted',
] as const;

/** Past this chroma, text no longer reads as grey. */
const MAX_CHROMA = 0.06;

/** The theme's greys with the hue and strength of another. Each keeps its lightness. */
export function grayScale(gray: ModeColor | undefined, mode: Mode): Partial<Palette> {
  if (gray === undefined || gray === 'slate') return {};
  const named = Object.entries(grays).find(([name]) => name === gray)?.[1];
  const { c, h } = colorIn(mode, named ?? gray);
  const strength = Math.min(c, MAX_CHROMA) / parseColor(grays.slate).c;
  return Object.fromEntries(
    GRAY_TOKENS.map((token) => {
      const own = parseColor(palettes[mode][token]);
      return [token, toHex({ ...own, h, c: own.c * strength })];
    }),
  );
}

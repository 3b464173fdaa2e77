import { AA_EDGE, parseColor, readableOn, toHex, type Mode, type Oklch } from '../color.ts';
import { backgrounds, palettes, type Palette } from '../palette.ts';
import { hoverOf, softOf, toneSeed } from '../tone.ts';
import type { Brand } from './brand.ts';
import { grayScale } from './grays.ts';

export const STATUS_NAMES = ['info', 'success', 'warning', 'danger', 'special'] as const;
export const TONES = ['accent', ...STATUS_NAMES] as const;
export const TEXT_GRAYS = ['heading', 'text', 'muted'] as const;

type ColorKeys = Pick<Brand, 'accent' | 'gray' | 'statusColors' | 'colors'>;

export const toneColors = ({ accent, statusColors }: ColorKeys) => ({ ...statusColors, accent });

/** Every colour token of a brand in one mode. The backgrounds come first, and then text is fitted to them. */
export function brandColors(brand: ColorKeys, mode: Mode): Palette {
  const exact: Partial<Palette> = Object.fromEntries(
    Object.entries(brand.colors?.[mode] ?? {}).map(([token, color]) => [token, toHex(parseColor(color))]),
  );
  const palette = { ...palettes[mode], ...grayScale(brand.gray, mode), ...exact };
  const seeds = new Map<keyof Palette, Oklch>();
  for (const tone of TONES) {
    const color = exact[tone] ? { light: exact[tone], dark: exact[tone] } : toneColors(brand)[tone];
    if (color === undefined) continue;
    const seed = toneSeed(color, mode);
    seeds.set(tone, seed);
    palette[`${tone}Soft`] = exact[`${tone}Soft`] ?? softOf(seed, mode, palette);
  }

  const backgroundColors = backgrounds.map((name) => palette[name]);
  function fit(token: keyof Palette, minRatio?: number): Oklch {
    const seed = seeds.get(token) ?? parseColor(palette[token]);
    const color = exact[token]
      ? parseColor(exact[token])
      : readableOn(backgroundColors, seed, mode, minRatio);
    palette[token] = toHex(color);
    return color;
  }
  for (const token of [...TEXT_GRAYS, ...TONES]) {
    const color = fit(token);
    if (token === 'accent' && seeds.has(token)) seeds.set('accentHover', hoverOf(color, mode));
  }
  fit('accentHover');
  fit('borderControl', AA_EDGE);
  return { ...palette, onAccent: exact.onAccent ?? palette.canvas };
}

import { byMode } from '../color.ts';
import type { Palette } from '../palette.ts';
import type { Brand, FontName, FontRole, Radii } from './brand.ts';
import { GRAY_TOKENS } from './grays.ts';
import { presets } from './presets.ts';

/** A brand that is merged with its preset, and has its short forms expanded. */
export interface FullBrand<Font> extends Omit<Brand<Font>, 'preset' | 'fonts' | 'radius'> {
  fonts: Partial<Record<FontRole, FontName | Font>>;
  radius: Partial<Radii>;
}

const FONT_SETS = {
  inter: { text: 'inter', heading: 'inter', code: 'geist-mono' },
  system: { text: 'system', heading: 'system', code: 'system-mono' },
} as const;

const fontsOf = <Font>({ fonts }: Brand<Font>) => (typeof fonts === 'string' ? FONT_SETS[fonts] : fonts);

function radiiOf({ radius }: Brand<unknown>): Partial<Radii> | undefined {
  if (typeof radius !== 'number') return radius;
  const scaled = (share: number) => Math.round(radius * share);
  return { chip: scaled(0.4), control: scaled(0.6), block: radius, dialog: scaled(1.4) };
}

/** A key that is `undefined` leaves the preset's value. */
const merge = <Value extends object>(base: Value | undefined, own: Value | undefined): Partial<Value> => ({
  ...base,
  ...Object.fromEntries(Object.entries(own ?? {}).filter(([, value]) => value !== undefined)),
});

/** The tokens that a brand's own keys decide, so that the preset's exact values for them must give way. */
function decidedBy({ accent, gray }: Brand<unknown>): (keyof Palette)[] {
  return [
    ...(accent === undefined ? [] : (['accent', 'accentSoft', 'accentHover', 'onAccent'] as const)),
    ...(gray === undefined ? [] : GRAY_TOKENS),
  ];
}

/** @internal */
export function withPreset<Font>(brand: Brand<Font>): FullBrand<Font> {
  const { preset: name = 'classic' } = brand;
  if (!Object.hasOwn(presets, name))
    throw new Error(`"${name}" is not a preset. Choose from ${Object.keys(presets).join(', ')}.`);
  const preset: Brand<Font> = presets[name];
  const decided = decidedBy(brand);
  // A preset's syntax colours suit only its own background.
  const presetCode = brand.codeColors?.background === undefined ? preset.codeColors : undefined;
  return {
    accent: brand.accent ?? preset.accent,
    gray: brand.gray ?? preset.gray,
    statusColors: merge(preset.statusColors, brand.statusColors),
    codeColors: merge(presetCode, brand.codeColors),
    colors: byMode((mode) => {
      const kept = { ...preset.colors?.[mode] };
      for (const token of decided) delete kept[token];
      return merge(kept, brand.colors?.[mode]);
    }),
    fonts: merge<FullBrand<Font>['fonts']>(fontsOf(preset), fontsOf(brand)),
    radius: merge(radiiOf(preset), radiiOf(brand)),
  };
}

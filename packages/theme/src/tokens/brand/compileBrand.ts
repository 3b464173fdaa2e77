import { byMode, type Mode } from '../color.ts';
import { inLayer, modeCss, tokenRule } from '../modeCss.ts';
import { palettes, type Palette } from '../palette.ts';
import { variableName } from '../variableName.ts';
import type { Brand, CustomFont, FontName, FontRole, Radii } from './brand.ts';
import { brandColors } from './brandColors.ts';
import { codeCss, codePalette, type CodePalette } from './codeColors.ts';
import { checkContrast, type ContrastReport } from './contrast.ts';
import { fontCss } from './fontCss.ts';
import { withPreset } from './withPreset.ts';

/** All that follows from a brand. */
export interface CompiledBrand {
  /** Restyles the whole theme. It may load before or after the theme's own CSS, and is empty for the default look. */
  css: string;
  /** The `@font-face` rules of the brand's own fonts. They may be long, so they stand apart. */
  fontFaces: string;
  contrast: ContrastReport;
  /** Every colour token. */
  colors: Record<Mode, Palette>;
  codeColors: Record<Mode, CodePalette>;
  /** The fonts and radii that the brand or its preset sets. */
  fonts: Partial<Record<FontRole, FontName | CustomFont>>;
  radius: Partial<Radii>;
}

function colorCss(colors: Record<Mode, Palette>): string {
  const changed = (Object.keys(palettes.light) as (keyof Palette)[]).filter(
    (token) => colors.light[token] !== palettes.light[token] || colors.dark[token] !== palettes.dark[token],
  );
  return modeCss(
    byMode((mode) =>
      Object.fromEntries(changed.map((token) => [variableName('color', token), colors[mode][token]])),
    ),
  );
}

function radiusCss(radii: Partial<Radii>): string {
  const variables = Object.entries(radii).map(([name, px]) => {
    if (!Number.isFinite(px) || px < 0)
      throw new Error(`"${px}" is not a radius. Write a number of px, such as 8.`);
    return [variableName('radius', name), `${px}px`];
  });
  return tokenRule(':root', Object.fromEntries(variables));
}

/** Works out a brand's style sheet, and checks its contrast. It throws for a value that cannot be used. */
export function compileBrand(given: Brand): CompiledBrand {
  const brand = withPreset(given);
  const colors = byMode((mode) => brandColors(brand, mode));
  const codeColors = byMode((mode) => codePalette(brand.codeColors ?? {}, mode, colors));
  const { light, dark } = byMode((mode) => checkContrast(brand, mode, colors[mode], codeColors[mode]));
  const pairs = [...light.pairs, ...dark.pairs];
  const { faces, rules } = fontCss(brand.fonts);
  return {
    css: inLayer('tokens', colorCss(colors) + radiusCss(brand.radius)) + rules + codeCss(codeColors, colors),
    fontFaces: faces,
    contrast: {
      pairs,
      failures: pairs.filter(({ passes }) => !passes),
      adjustments: [...light.adjustments, ...dark.adjustments],
    },
    colors,
    codeColors,
    fonts: brand.fonts,
    radius: brand.radius,
  };
}

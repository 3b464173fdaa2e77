// The tokens as plain data, and the rules that turn a brand into CSS. Unlike index.ts, this runs anywhere.
export { accentColors, accentCss, type Accent, type AccentColors } from './accent.ts';
export type {
  Brand,
  CodeColors,
  CustomFont,
  FontFile,
  FontMetrics,
  FontName,
  FontRole,
  GrayName,
  PresetName,
  Radii,
  StatusName,
} from './brand/brand.ts';
export { checkBrand, type BrandProblem } from './brand/checkBrand.ts';
export { compileBrand, type CompiledBrand } from './brand/compileBrand.ts';
export { describeContrast, type ContrastPair, type ContrastReport } from './brand/contrast.ts';
export { fontStacks } from './brand/fontCss.ts';
export { grays } from './brand/grays.ts';
export { presets } from './brand/presets.ts';
export { readFont, type FontSource } from './brand/readFont.ts';
export { withPreset } from './brand/withPreset.ts';
export { codeThemeCss, type CodeTheme } from './codeTheme.ts';
export type { Mode, ModeColor } from './color.ts';
export { backgrounds, darkColors, lightColors, type Palette } from './palette.ts';
export { scales, typeScale } from './scales.ts';
export { variableName } from './variableName.ts';

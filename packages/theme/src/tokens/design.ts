// The tokens as plain data, and the accent's rules. Unlike index.ts, this runs anywhere.
export { accentColors, accentCss, type Accent, type AccentColors } from './accent.ts';
export { codeThemeCss, type CodeTheme } from './codeTheme.ts';
export { backgrounds, darkColors, lightColors, type Palette } from './palette.ts';
export { scales, typeScale } from './scales.ts';
export { variableName } from './variableName.ts';

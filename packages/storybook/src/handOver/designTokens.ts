// The format is https://www.designtokens.org/TR/2025.10/format/. It has no modes, so each mode is a file.
import {
  scales,
  typeScale,
  variableName,
  type CompiledBrand,
  type CustomFont,
  type FontName,
  type Mode,
} from '@lectern/theme/design';
import { libraryFontOf } from '../brand/fontLibrary.ts';

/** A design tool needs one installed family. For a system font, that is the one that macOS shows. */
const FAMILIES: Record<FontName, string> = {
  inter: 'Inter',
  'geist-mono': 'Geist Mono',
  system: 'SF Pro',
  'system-serif': 'Charter',
  'system-rounded': 'SF Pro Rounded',
  'system-mono': 'SF Mono',
};

const mapValues = <Value, Result>(
  record: Record<string, Value>,
  make: (value: Value, key: string) => Result,
) => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, make(value, key)]));

function color(hex: string) {
  const components = [1, 3, 5].map((at) => Number((parseInt(hex.slice(at, at + 2), 16) / 255).toFixed(4)));
  return { $type: 'color', $value: { colorSpace: 'srgb', components, alpha: 1, hex } };
}

/** In px, since a design tool has no rem. */
function dimension(size: string | number) {
  const value = typeof size === 'number' ? size : parseFloat(size) * (size.endsWith('rem') ? 16 : 1);
  return { $type: 'dimension', $value: { value, unit: 'px' } };
}

const family = (font: FontName | CustomFont) => ({
  $type: 'fontFamily',
  // A value in braces would be a reference to another token.
  $value:
    typeof font === 'string'
      ? FAMILIES[font]
      : (libraryFontOf(font.files[0]?.url)?.label ?? font.family.replace(/[{}]/g, '')),
});

/** A brand's tokens in one mode, in the Design Tokens Community Group's format. */
export function designTokens({ colors, codeColors, fonts, radius }: CompiledBrand, mode: Mode) {
  const { surface: background, text, keyword, string, number, function: call, comment } = codeColors[mode];
  const { text: textFont = 'inter', heading = textFont, code = 'geist-mono' } = fonts;
  return {
    color: mapValues(colors[mode], (hex, name) => ({
      ...color(hex),
      $description: variableName('color', name),
    })),
    code: mapValues({ background, text, keyword, string, number, function: call, comment }, color),
    font: mapValues({ text: textFont, heading, code }, family),
    fontSize: mapValues(typeScale, ({ fontSize }) => dimension(fontSize)),
    lineHeight: mapValues(typeScale, ({ lineHeight }) => dimension(lineHeight)),
    radius: mapValues<string | number, object>({ ...scales.radius, ...radius }, dimension),
    space: mapValues(scales.space, dimension),
  };
}

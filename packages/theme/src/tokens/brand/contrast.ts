import { wcagContrast } from 'culori';
import {
  AA_EDGE,
  AA_TEXT,
  colorIn,
  modeOf,
  parseColor,
  readableOn,
  toHex,
  type Mode,
  type ModeColor,
} from '../color.ts';
import { backgrounds, type Palette } from '../palette.ts';
import type { Brand } from './brand.ts';
import { TEXT_GRAYS, toneColors, TONES } from './brandColors.ts';
import { CODE_BACKGROUNDS, CODE_COLOR_NAMES, type CodePalette } from './codeColors.ts';

/** A colour, on the background where it has the least contrast. */
export interface ContrastPair {
  mode: Mode;
  /** A token such as `muted`, or a colour of code such as `code.keyword`. */
  name: string;
  color: string;
  backgroundName: string;
  background: string;
  /** The WCAG 2 ratio. */
  ratio: number;
  required: number;
  passes: boolean;
  /** For a pair that fails: the nearest colour of the same hue that passes, if there is one. */
  nearest?: string;
}

export interface ContrastReport {
  /** Every pair, as the site shows it. */
  pairs: ContrastPair[];
  /** Those of them that fail. */
  failures: ContrastPair[];
  /** The brand's colours that would fail as given. The site shows `nearest` in their place. */
  adjustments: ContrastPair[];
}

type Backgrounds = [name: string, color: string][];

function measure(
  mode: Mode,
  name: string,
  color: string,
  candidates: Backgrounds,
  required = AA_TEXT,
): ContrastPair {
  const worstFor = (hex: string) =>
    candidates
      .map(([backgroundName, background]) => ({
        backgroundName,
        background,
        ratio: wcagContrast(hex, background),
      }))
      .reduce((worst, next) => (next.ratio < worst.ratio ? next : worst));
  const pair = { mode, name, color, ...worstFor(color), required };
  if (pair.ratio >= required) return { ...pair, passes: true };
  const colors = candidates.map(([, background]) => background);
  const nearest = toHex(readableOn(colors, parseColor(color), modeOf(pair.background), required));
  return { ...pair, passes: false, ...(worstFor(nearest).ratio >= required && { nearest }) };
}

/** Checks the contrast of a brand's final colours in one mode. */
export function checkContrast(
  brand: Pick<Brand, 'accent' | 'statusColors' | 'codeColors'>,
  mode: Mode,
  page: Palette,
  code: CodePalette,
): Omit<ContrastReport, 'failures'> {
  const pageBackgrounds: Backgrounds = backgrounds.map((name) => [name, page[name]]);
  const codeBackgrounds: Backgrounds = CODE_BACKGROUNDS.map((name) => [`code.${name}`, code[name]]);
  const button: Backgrounds = [
    ['accent', page.accent],
    ['accentHover', page.accentHover],
  ];

  function adjusted(name: string, given: ModeColor | undefined, shown: string, candidates: Backgrounds) {
    // One colour for both modes is expected to change in the dark one.
    if (given === undefined || (typeof given === 'string' && mode === 'dark')) return [];
    const pair = measure(mode, name, toHex(colorIn(mode, given)), candidates);
    return pair.passes || pair.color === shown ? [] : [{ ...pair, nearest: shown }];
  }

  return {
    pairs: [
      ...[...TEXT_GRAYS, ...TONES, 'accentHover' as const].map((name) =>
        measure(mode, name, page[name], pageBackgrounds),
      ),
      measure(mode, 'borderControl', page.borderControl, pageBackgrounds, AA_EDGE),
      measure(mode, 'onAccent', page.onAccent, button),
      ...CODE_COLOR_NAMES.map((name) => measure(mode, `code.${name}`, code[name], codeBackgrounds)),
    ],
    adjustments: [
      ...TONES.flatMap((name) => adjusted(name, toneColors(brand)[name], page[name], pageBackgrounds)),
      ...CODE_COLOR_NAMES.flatMap((name) =>
        adjusted(`code.${name}`, brand.codeColors?.[name], code[name], codeBackgrounds),
      ),
    ],
  };
}

/** A failing pair as a sentence or two, with what would pass. */
export function describeContrast(pair: ContrastPair): string {
  const { mode, name, color, backgroundName, background, required, nearest } = pair;
  const ratio = (Math.floor(pair.ratio * 10) / 10).toFixed(1);
  const remedy = nearest ? `The nearest colour that passes is ${nearest}.` : 'Change the background.';
  return `In ${mode} mode, "${name}" (${color}) on "${backgroundName}" (${background}) has a contrast of ${ratio}:1, and needs ${required}:1. ${remedy}`;
}

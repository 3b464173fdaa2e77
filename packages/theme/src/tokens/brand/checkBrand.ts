import {
  describeValue,
  unknownKeysMessage,
  wrongValueMessage,
  type SuggestKey,
} from '../../model/valueMessages.ts';
import { parseColor } from '../color.ts';
import { lightColors } from '../palette.ts';
import { scales } from '../scales.ts';
import type { Brand } from './brand.ts';
import { STATUS_NAMES } from './brandColors.ts';
import { CODE_COLOR_NAMES } from './codeColors.ts';
import { grays } from './grays.ts';
import { presets } from './presets.ts';

/** A value that a brand cannot have. */
export interface BrandProblem {
  /** The keys that lead to it. */
  path: (string | number)[];
  /** The rest of a sentence that starts with the key, such as `must be at most 32.` */
  message: string;
  /** The value, or the unknown key. */
  found: unknown;
}

type Check = (value: unknown, suggest?: SuggestKey) => BrandProblem[];

const MAX_RADIUS = 32;

const problemWith = (found: unknown, message: string): BrandProblem[] => [{ path: [], message, found }];

const mustBe = (expected: string, value: unknown) => problemWith(value, wrongValueMessage(expected, value));

const under = (key: string | number, problems: BrandProblem[]) =>
  problems.map((problem) => ({ ...problem, path: [key, ...problem.path] }));

const oneOf =
  (names: string[]): Check =>
  (value) =>
    names.some((name) => name === value)
      ? []
      : mustBe(`one of ${names.map(describeValue).join(', ')}`, value);

const object =
  (checks: Record<string, Check>, { needsAll = false } = {}): Check =>
  (value, suggest) => {
    if (typeof value !== 'object' || value === null || Array.isArray(value))
      return mustBe('an object', value);
    const problems = Object.entries(checks).flatMap(([key, check]) => {
      const field: unknown = Reflect.get(value, key);
      return field === undefined && !needsAll ? [] : under(key, check(field, suggest));
    });
    const valid = Object.keys(checks);
    const unknown = Object.keys(value).filter((key) => !valid.includes(key));
    if (unknown.length === 0) return problems;
    return [...problems, ...problemWith(unknown[0], unknownKeysMessage(unknown, valid, suggest))];
  };

const each = (keys: readonly string[], check: Check) => Object.fromEntries(keys.map((key) => [key, check]));

/** A value in its long form, which is an object, or in its short one. */
const longOrShort =
  (long: Check, short: Check): Check =>
  (value, suggest) =>
    (typeof value === 'object' ? long : short)(value, suggest);

/** A colour, or one of the `names` that stand for one. */
const colorOr =
  (names: string[]): Check =>
  (value) => {
    if (typeof value !== 'string') return mustBe('text', value);
    try {
      if (!names.includes(value)) parseColor(value);
      return [];
    } catch (error) {
      const others = names.length > 0 ? ` Or choose from ${names.join(', ')}.` : '';
      return problemWith(value, `cannot be used. ${(error as Error).message}${others}`);
    }
  };

const color = colorOr([]);

const modeColorOr = (names: string[]) =>
  longOrShort(object(each(['light', 'dark'], color), { needsAll: true }), colorOr(names));

const modeColor = modeColorOr([]);

const fontName: Check = (value) => {
  if (typeof value !== 'string') return mustBe('text', value);
  return value === '' ? problemWith(value, 'must not be empty.') : [];
};

const font: Check = (value) => {
  if (!Array.isArray(value)) return fontName(value);
  if (value.length === 0) return problemWith(value, 'must not be empty.');
  return value.flatMap((name, index) => under(index, fontName(name)));
};

const px: Check = (value) => {
  if (typeof value !== 'number' || !Number.isFinite(value)) return mustBe('a number', value);
  if (value < 0) return problemWith(value, 'must be at least 0.');
  return value > MAX_RADIUS ? problemWith(value, `must be at most ${MAX_RADIUS}.`) : [];
};

const brand = object({
  preset: oneOf(Object.keys(presets)),
  accent: modeColor,
  gray: modeColorOr(Object.keys(grays)),
  statusColors: object(each(STATUS_NAMES, modeColor)),
  codeColors: object({
    ...each(CODE_COLOR_NAMES, modeColor),
    background: modeColorOr(['page', 'dark']),
  }),
  colors: object(each(['light', 'dark'], object(each(Object.keys(lightColors), color)))),
  fonts: longOrShort(object(each(['text', 'heading', 'code'], font)), oneOf(['inter', 'system'])),
  radius: longOrShort(object(each(Object.keys(scales.radius), px)), px),
} satisfies Record<keyof Brand, Check>);

/** Lists what is wrong with a brand as a config has it, where a font is a name or a list of files. */
export function checkBrand(value: unknown, suggest?: SuggestKey): BrandProblem[] {
  return brand(value, suggest);
}

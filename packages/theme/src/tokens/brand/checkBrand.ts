import { parseColor } from '../color.ts';
import { lightColors } from '../palette.ts';
import { scales } from '../scales.ts';
import type { Brand } from './brand.ts';
import { SYNTAX_TOKENS } from './codeColors.ts';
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

/** Gives the valid key that an unknown one is a typo of, if there is one. */
type Suggest = (key: string, valid: string[]) => string | undefined;
type Check = (value: unknown, suggest?: Suggest) => BrandProblem[];

const MOST_RADIUS = 32;

function show(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  return typeof value === 'string' ? JSON.stringify(value).slice(0, 60) : String(value);
}

const fault = (found: unknown, message: string): BrandProblem[] => [{ path: [], message, found }];

const mustBe = (kind: string, value: unknown) =>
  fault(
    value,
    value === undefined ? `is missing. It must be ${kind}.` : `must be ${kind}, not ${show(value)}.`,
  );

const under = (key: string | number, problems: BrandProblem[]) =>
  problems.map((problem) => ({ ...problem, path: [key, ...problem.path] }));

const oneOf =
  (names: string[]): Check =>
  (value) =>
    names.some((name) => name === value) ? [] : mustBe(`one of ${names.map(show).join(', ')}`, value);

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
    const named = unknown.map((key) => {
      const match = suggest?.(key, valid);
      return match ? `"${key}" (did you mean "${match}"?)` : `"${key}"`;
    });
    const message = `has no key ${named.join(' or ')}. The valid keys are ${valid.join(', ')}.`;
    return [...problems, ...fault(unknown[0], message)];
  };

const each = (keys: string[], check: Check) => Object.fromEntries(keys.map((key) => [key, check]));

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
      return fault(value, `cannot be used. ${(error as Error).message}${others}`);
    }
  };

const color = colorOr([]);

const modeColorOr = (names: string[]) =>
  longOrShort(object(each(['light', 'dark'], color), { needsAll: true }), colorOr(names));

const modeColor = modeColorOr([]);

const fontName: Check = (value) => {
  if (typeof value !== 'string') return mustBe('text', value);
  return value === '' ? fault(value, 'must not be empty.') : [];
};

const font: Check = (value) => {
  if (!Array.isArray(value)) return fontName(value);
  if (value.length === 0) return fault(value, 'must not be empty.');
  return value.flatMap((name, index) => under(index, fontName(name)));
};

const px: Check = (value) => {
  if (typeof value !== 'number' || !Number.isFinite(value)) return mustBe('a number', value);
  if (value < 0) return fault(value, 'must be at least 0.');
  return value > MOST_RADIUS ? fault(value, `must be at most ${MOST_RADIUS}.`) : [];
};

const brand = object({
  preset: oneOf(Object.keys(presets)),
  accent: modeColor,
  gray: modeColorOr(Object.keys(grays)),
  statusColors: object(each(['info', 'success', 'warning', 'danger', 'special'], modeColor)),
  codeColors: object({
    ...each(['text', ...Object.keys(SYNTAX_TOKENS)], modeColor),
    background: modeColorOr(['page', 'dark']),
  }),
  colors: object(each(['light', 'dark'], object(each(Object.keys(lightColors), color)))),
  fonts: longOrShort(object(each(['text', 'heading', 'code'], font)), oneOf(['inter', 'system'])),
  radius: longOrShort(object(each(Object.keys(scales.radius), px)), px),
} satisfies Record<keyof Brand, Check>);

/** Lists what is wrong with a brand as a config has it, where a font is a name or a list of files. */
export function checkBrand(value: unknown, suggest?: Suggest): BrandProblem[] {
  return brand(value, suggest);
}

// What two schemas say of a value itself: its type, its values and its limits.
import type { JsonObject } from '@lectern/theme/model';
import { asList, asText, displayText } from '../json.ts';
import { LOWER_BOUNDS, UPPER_BOUNDS, type Direction, type FlatSchema } from '../schema/flatten.ts';
import { missingFrom, type Difference } from './change.ts';

const RULES = ['pattern', 'multipleOf', 'uniqueItems', 'additionalProperties'];
/** Formats whose values all fit another. */
const WIDER_FORMATS = new Map([
  ['int32', 'int64'],
  ['float', 'double'],
]);

/** A client breaks if a request may hold less than before, or a response more. */
export const breaks = (direction: Direction, isNarrower: boolean, isWider: boolean) =>
  direction === 'request' ? isNarrower : isWider;

const holdsType = ({ types }: FlatSchema, type: string) =>
  types.length === 0 || types.includes(type) || (type === 'integer' && types.includes('number'));

export const sharesType = (a: FlatSchema, b: FlatSchema) =>
  a.types.length === 0 ||
  a.types.some((type) => holdsType(b, type)) ||
  b.types.some((type) => holdsType(a, type));

/** Whether every value of the type of `a` is also of the type of `b`. */
function fitsIn(a: FlatSchema, b: FlatSchema): boolean {
  if (b.types.length === 0) return true;
  const [format, other] = [a, b].map(({ keywords }) => asText(keywords.format));
  // A format that only one of them states usually documents what was true already.
  const formatFits = !format || !other || format === other || WIDER_FORMATS.get(format) === other;
  return (
    a.types.length > 0 &&
    a.types.every((type) => holdsType(b, type)) &&
    (b.nullable || !a.nullable) &&
    formatFits
  );
}

export function typeText({ types, nullable, keywords }: FlatSchema): string {
  if (types.length === 0) return 'any';
  const format = asText(keywords.format);
  return types.toSorted().join(' | ') + (format ? ` (${format})` : '') + (nullable ? ' | null' : '');
}

/** A schema's limits in one spelling, without those that limit nothing. */
function limitsOf(keywords: JsonObject): JsonObject {
  const limits = { ...keywords };
  for (const [exclusive, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (limits[exclusive] === true) [limits[exclusive], limits[bound]] = [limits[bound], undefined];
    if (limits[exclusive] === false) limits[exclusive] = undefined;
  }
  for (const key of ['minLength', 'minItems', 'minProperties', 'uniqueItems']) limits[key] ||= undefined;
  if (limits.additionalProperties !== false) limits.additionalProperties = undefined;
  return limits;
}

function isStricter(keyword: string, from: string | undefined, to: string | undefined): boolean {
  if (keyword === 'default' || to === undefined) return false;
  if (from === undefined) return true;
  if (LOWER_BOUNDS.includes(keyword)) return Number(to) > Number(from);
  if (UPPER_BOUNDS.includes(keyword)) return Number(to) < Number(from);
  return keyword !== 'multipleOf' || Number(from) % Number(to) !== 0;
}

function keywordDifference(
  keyword: string,
  from: string | undefined,
  to: string | undefined,
  isBreaking: boolean,
): Difference {
  const kind = from === undefined ? 'keywordAdded' : to === undefined ? 'keywordRemoved' : 'keywordChanged';
  return { kind, keyword, from, to, isBreaking };
}

function compareLimits(before: JsonObject, after: JsonObject, direction: Direction): Difference[] {
  const both = [before, after].map(limitsOf);
  return [...LOWER_BOUNDS, ...UPPER_BOUNDS, ...RULES, 'default'].flatMap((keyword) => {
    const [from, to] = both.map((limits) =>
      limits[keyword] == null ? undefined : displayText(limits[keyword]),
    );
    if (from === to) return [];
    // Clients seldom check the limits of a response.
    return keywordDifference(keyword, from, to, direction === 'request' && isStricter(keyword, from, to));
  });
}

function compareEnums(before: JsonObject, after: JsonObject, direction: Direction): Difference[] {
  const [old = [], now = []] = [before, after].map((keywords) =>
    asList(keywords.enum).flatMap((value) => (value === null ? [] : displayText(value))),
  );
  if (old.length === 0 && now.length === 0) return [];
  if (old.length === 0 || now.length === 0) {
    const [from, to] = [old, now].map((values) => values.join(', ') || undefined);
    return [keywordDifference('enum', from, to, breaks(direction, !from, !to))];
  }
  const differences: (Difference & { values: string[] })[] = [
    { kind: 'valuesRemoved', values: missingFrom(old, now), isBreaking: direction === 'request' },
    { kind: 'valuesAdded', values: missingFrom(now, old), isBreaking: direction === 'response' },
  ];
  return differences.filter(({ values }) => values.length > 0);
}

export function compareValues(before: FlatSchema, after: FlatSchema, direction: Direction): Difference[] {
  const [from, to] = [before, after].map(typeText);
  const isBreaking = breaks(direction, !fitsIn(before, after), !fitsIn(after, before));
  const ofType: Difference[] = from === to ? [] : [{ kind: 'typeChanged', from, to, isBreaking }];
  if (!sharesType(before, after)) return ofType;
  const isDeprecated = after.keywords.deprecated === true && before.keywords.deprecated !== true;
  return [
    ...ofType,
    ...compareEnums(before.keywords, after.keywords, direction),
    ...compareLimits(before.keywords, after.keywords, direction),
    ...(isDeprecated ? [{ kind: 'deprecated' as const, isBreaking: false }] : []),
  ];
}

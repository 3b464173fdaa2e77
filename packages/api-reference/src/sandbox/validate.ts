import type { OutputUnit } from '@cfworker/json-schema';
import { formatLabel, type Json, type JsonObject } from '@lectern/theme/model';
import { isObject, writeJson } from '../model/json.ts';
import { stepsOf } from '../model/references.ts';
import type { Direction } from '../model/schema/flatten.ts';
import type { SandboxLabels } from './labels.ts';
import { PATTERN_FORMAT } from './validatorPatterns.ts';
import { validatorSchema, type ValidatorSchema } from './validatorSchema.ts';

export interface Violation {
  /** The keys that lead from the value to the part at fault. */
  path: string[];
  message: string;
}

/** A long list that is wrong throughout needs no more than this to be fixed. */
const MAX_ERRORS = 500;

const MESSAGES: Record<string, keyof SandboxLabels | undefined> = {
  type: 'sandboxType',
  enum: 'sandboxEnum',
  const: 'sandboxEnum',
  format: 'sandboxFormat',
  pattern: 'sandboxPattern',
  minLength: 'sandboxMinLength',
  minItems: 'sandboxMinLength',
  minProperties: 'sandboxMinLength',
  maxLength: 'sandboxMaxLength',
  maxItems: 'sandboxMaxLength',
  maxProperties: 'sandboxMaxLength',
  minimum: 'sandboxMinimum',
  maximum: 'sandboxMaximum',
  exclusiveMinimum: 'sandboxAbove',
  exclusiveMaximum: 'sandboxBelow',
  multipleOf: 'sandboxMultiple',
  uniqueItems: 'sandboxUnique',
  oneOf: 'sandboxOneVariant',
  anyOf: 'sandboxOneVariant',
  false: 'sandboxUnknownField',
};

/** These only say that something inside them failed, which is listed too. */
const WRAPPERS =
  /^(\$ref|allOf|if|(prefixI|unevaluatedI|i)tems|((pattern|additional|unevaluated)P|p)roperties|dependentSchemas)$/;

const keysOf = (pointer: string) => stepsOf(pointer, decodeURI);

const isWithin = (pointer: string, parent: string) => `${pointer}/`.startsWith(`${parent}/`);

/** Of a union's failed variants, only the one that the value came closest to is worth reporting. */
function closestVariants(errors: OutputUnit[]): OutputUnit[] {
  const dropped = new Set<OutputUnit>();
  // Inner unions first.
  for (const union of errors.filter(({ keyword }) => /^(one|any)Of$/.test(keyword)).reverse()) {
    const variants = new Map<string | undefined, OutputUnit[]>();
    for (const error of errors) {
      const isInside =
        error.keywordLocation.startsWith(`${union.keywordLocation}/`) &&
        isWithin(error.instanceLocation, union.instanceLocation);
      if (!isInside || dropped.has(error)) continue;
      const index = error.keywordLocation.slice(union.keywordLocation.length).split('/')[1];
      variants.set(index, [...(variants.get(index) ?? []), error]);
      dropped.add(error);
    }
    const distance = (found: OutputUnit[]) =>
      found.some((error) => error.keyword === 'type' && error.instanceLocation === union.instanceLocation)
        ? MAX_ERRORS
        : found.length;
    const [closest] = [...variants.values()].sort((a, b) => distance(a) - distance(b));
    const matchesSeveral = /\([1-9]\d* matches\)/.test(union.error);
    if (!closest || matchesSeveral) continue;
    dropped.add(union);
    for (const error of closest) dropped.delete(error);
  }
  return errors.filter((error) => !dropped.has(error));
}

function expectedBy({ keywordLocation }: OutputUnit, { schema, lookup }: ValidatorSchema): string {
  let value: unknown = schema;
  for (const key of keysOf(keywordLocation.replace(/\/pattern$/, '/patternAsWritten'))) {
    const next: unknown = Reflect.get(Object(value), key);
    value = key === '$ref' && typeof next === 'string' ? lookup[next] : next;
  }
  return [value]
    .flat()
    .map((item) => (typeof item === 'string' ? item : JSON.stringify(item)))
    .join(', ');
}

/** The validator knows only JavaScript's own numbers. */
const rounded = (value: Json): unknown => JSON.parse(writeJson(value));

const known = {
  request: new WeakMap<JsonObject, ValidatorSchema>(),
  response: new WeakMap<JsonObject, ValidatorSchema>(),
};

/** Whether a value may stand in a response, or in a request, where these schemas apply. */
export function fitsSchemas(
  document: JsonObject,
  schemas: (Json | undefined)[],
  value: Json,
  direction: Direction = 'response',
): boolean {
  const plain = rounded(value);
  return schemas.every((source) => {
    if (!isObject(source)) return source !== false;
    const converted = known[direction].get(source) ?? validatorSchema(document, source, direction);
    known[direction].set(source, converted);
    return converted.check(plain, true).valid;
  });
}

/** How a value from a request breaks its schema. */
export function validate(
  document: JsonObject,
  source: Json | undefined,
  value: Json,
  labels: SandboxLabels,
): Violation[] {
  const converted = validatorSchema(document, source, 'request');
  const { errors } = converted.check(rounded(value), false);
  const causes = errors.filter(({ keyword }) => !WRAPPERS.test(keyword)).slice(0, MAX_ERRORS);
  return closestVariants(causes).map((error) => {
    const path = keysOf(error.instanceLocation);
    const missing = /^(required|dependentRequired)$/.test(error.keyword)
      ? /have (?:required property )?"(.*)"\.$/s.exec(error.error)?.[1]
      : undefined;
    if (missing !== undefined) return { path: [...path, missing], message: labels.sandboxRequired };
    const expected = expectedBy(error, converted);
    if (error.keyword === 'format' && expected.startsWith(PATTERN_FORMAT))
      return {
        path,
        message: formatLabel(labels.sandboxPattern, { expected: expected.slice(PATTERN_FORMAT.length) }),
      };
    const label = labels[MESSAGES[error.keyword] ?? 'sandboxInvalid'];
    return { path, message: formatLabel(label, { expected }) };
  });
}

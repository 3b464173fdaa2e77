import {
  boolCoreTag,
  CORE_SCHEMA,
  defineMappingTag,
  defineScalarTag,
  floatCoreTag,
  intCoreTag,
  mapTag,
  mergeTag,
  NOT_RESOLVED,
  seqTag,
  strTag,
  type ScalarTagDefinition,
} from 'js-yaml';

/** A number or a boolean, with the text that it was read from. */
export class Literal {
  readonly value: number | boolean;
  readonly source: string;

  constructor(value: number | boolean, source: string) {
    this.value = value;
    this.source = source;
  }

  /** Whether this is a JSON number with more digits than JavaScript keeps. */
  get isRounded(): boolean {
    const { source, value } = this;
    return source.length > 15 && /^-?(0|[1-9]\d*)(\.\d+)?$/.test(source) && String(value) !== source;
  }
}

function keepingSource(tag: ScalarTagDefinition<number | boolean>) {
  return defineScalarTag(tag.tagName, {
    ...tag,
    resolve(source, isExplicit, tagName) {
      const value = tag.resolve(source, isExplicit, tagName);
      return value === NOT_RESOLVED ? value : new Literal(value, source);
    },
  });
}

const literalAsKey = (key: unknown) =>
  key instanceof Literal ? (key.isRounded ? key.source : key.value) : key;

/** A template's `{{name}}` is, to YAML, a map whose key is a map. */
function anyAsKey(key: unknown): unknown {
  if (key instanceof Literal || typeof key !== 'object' || key === null) return literalAsKey(key);
  const words = Array.isArray(key) ? key.map(literalAsKey) : Object.keys(key);
  const text = words.flatMap((word) => (typeof word === 'object' ? [] : String(word).slice(0, 100)));
  return Array.isArray(key) ? `[ ${text.slice(0, 20).join(', ')} ]` : `{ ${text.slice(0, 20).join(', ')} }`;
}

function mapWith(asKey: (key: unknown) => unknown) {
  return defineMappingTag<Record<string, unknown>>(mapTag.tagName, {
    create: mapTag.create,
    identify: mapTag.identify,
    keys: mapTag.keys,
    get: mapTag.get,
    has: (map, key) => mapTag.has(map, asKey(key)),
    addPair: (map, key, value) => mapTag.addPair(map, asKey(key), value),
  });
}

/** The core schema has no dates, so `2024-05-01` stays as written. */
export const strictSchema = CORE_SCHEMA.withTags(
  mergeTag,
  mapWith(literalAsKey),
  [boolCoreTag, intCoreTag, floatCoreTag].map(keepingSource),
);

const anyMap = mapWith(anyAsKey);
const anyTag = { tagName: '', matchByTagPrefix: true };

/** Front matter is shared with other tools, so their `!tags` and placeholders are no reason to refuse it. */
export const lenientSchema = strictSchema.withTags(
  anyMap,
  { ...anyMap, ...anyTag },
  { ...seqTag, ...anyTag },
  { ...strTag, ...anyTag },
);

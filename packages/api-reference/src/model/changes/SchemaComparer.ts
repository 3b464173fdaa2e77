import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asObject, entriesOf, isObject } from '../json.ts';
import { flatten, isSentIn, type Direction, type FlatSchema } from '../schema/flatten.ts';
import type { Difference, FieldPlace } from './change.ts';
import { breaks, compareValues, sharesType } from './compareValues.ts';
import { formName, formsOf, pairForms } from './variants.ts';

export type FieldDifference = Difference & FieldPlace;

/** An old schema and the new one in its place. */
interface Pair {
  before: FlatSchema;
  after: FlatSchema;
  direction: Direction;
  place: FieldPlace;
  /** Both are variants of a `oneOf` or `anyOf`, so their choices are not opened again. */
  isForm: boolean;
  differences: FieldDifference[];
  below?: Pair[];
}

/** The names of a description's schemas. An inline part of an `allOf` has the name of the whole. */
function namesIn(document: JsonObject): Map<Json, string> {
  return new Map(
    entriesOf(asObject(document.components).schemas).flatMap(([name, schema]) =>
      [schema, ...asList(asObject(schema).allOf)].map((part): [Json, string] => [part, name]),
    ),
  );
}

const extend = ({ schema, field = '' }: FieldPlace, step: string): FieldPlace => ({
  schema,
  field: field && step !== '[]' ? `${field}.${step}` : field + step,
});

/** Compares each pair of schemas once, however many operations lead to it, and through whatever cycles. */
export class SchemaComparer {
  private readonly pairs = new Map<string, Pair>();
  private readonly reached = new Map<Pair, FieldDifference[]>();
  private readonly ids = new Map<JsonObject, number>();
  private readonly names: Map<Json, string>;
  private readonly before: JsonObject;
  private readonly after: JsonObject;

  constructor(before: JsonObject, after: JsonObject) {
    this.before = before;
    this.after = after;
    this.names = new Map([...namesIn(before), ...namesIn(after)]);
  }

  /** The differences at any depth. `field` names the value, as a parameter's name does. */
  compare(
    before: Json | undefined,
    after: Json | undefined,
    direction: Direction,
    field?: string,
  ): FieldDifference[] {
    const root = this.pairOf(
      flatten(this.before, [before]),
      flatten(this.after, [after]),
      direction,
      { field },
      field ?? '',
    );
    let differences = this.reached.get(root);
    if (differences) return differences;
    const queue = new Set([root]);
    for (const pair of queue) for (const next of (pair.below ??= this.open(pair))) queue.add(next);
    differences = [...queue].flatMap((pair) => pair.differences);
    this.reached.set(root, differences);
    return differences;
  }

  /** `scope` keeps apart pairs of the same schemas that must be reported in places of their own. */
  private pairOf(
    before: FlatSchema,
    after: FlatSchema,
    direction: Direction,
    place: FieldPlace,
    scope = '',
    isForm = false,
  ): Pair {
    const [oldName, name] = [before, after].map((flat) => this.referenceIn(flat));
    const isSameSchema = name !== undefined && name === oldName && !isForm;
    const where = isSameSchema ? '' : name || oldName ? `${place.schema} ${place.field}` : scope;
    const key = [direction, isForm, where, this.idOf(before), this.idOf(after)].join('|');
    let pair = this.pairs.get(key);
    if (!pair) {
      pair = {
        before,
        after,
        direction,
        isForm,
        place: isSameSchema ? { schema: name } : place,
        differences: [],
      };
      this.pairs.set(key, pair);
    }
    return pair;
  }

  private idOf({ sources }: FlatSchema): string {
    for (const source of sources) if (!this.ids.has(source)) this.ids.set(source, this.ids.size);
    return [...sources].map((source) => this.ids.get(source)).join();
  }

  /** The name of the schema, if the value is a `$ref` to it and nothing more. */
  private referenceIn({ sources: [first, second] }: FlatSchema): string | undefined {
    return first?.$ref && second && Object.keys(first).length === 1 ? this.names.get(second) : undefined;
  }

  /** Where a schema's keyword is written: in a named schema, or else in the place where it is used. */
  private placeOf(flat: FlatSchema, has: (source: JsonObject) => unknown, otherwise: FieldPlace): FieldPlace {
    const schema = this.names.get([...flat.sources].find(has) ?? null);
    return schema ? { schema } : otherwise;
  }

  /** Records the pair's own differences, and returns the pairs nested in it. */
  private open(pair: Pair): Pair[] {
    const { before, after, direction, place } = pair;
    if (!pair.isForm && before.choices.length + after.choices.length > 0) return this.openChoice(pair);
    for (const difference of compareValues(before, after, direction))
      pair.differences.push({ ...difference, ...place });
    if (!sharesType(before, after)) return [];

    const below = this.openFields(pair);
    const parts: [string, string, (flat: FlatSchema) => Json[]][] = [
      ['[]', 'items', ({ items }) => items],
      ['*', 'additionalProperties', ({ keywords }) => [keywords.additionalProperties].filter(isObject)],
      ...asList(after.keywords.prefixItems).map((_, index): (typeof parts)[number] => [
        String(index),
        'prefixItems',
        ({ keywords }) => asList(keywords.prefixItems).slice(index, index + 1),
      ]),
    ];
    for (const [step, keyword, schemasOf] of parts) {
      const [old, now] = [schemasOf(before), schemasOf(after)];
      if (old.length === 0 || now.length === 0) continue;
      const at = extend(
        this.placeOf(after, (source) => source[keyword], place),
        step,
      );
      below.push(this.pairOf(flatten(this.before, old), flatten(this.after, now), direction, at));
    }
    return below;
  }

  private openChoice({ before, after, direction, place, differences }: Pair): Pair[] {
    const { pairs, removed, added } = pairForms(formsOf(this.before, before), formsOf(this.after, after));
    for (const [kind, forms, isBreaking] of [
      ['variantsRemoved', removed, direction === 'request'],
      ['variantsAdded', added, direction === 'response'],
    ] as const)
      if (forms.length > 0)
        differences.push({ kind, isBreaking, values: [...new Set(forms.map(formName))], ...place });
    return pairs.map(([old, now]) => this.pairOf(old, now, direction, place, '', true));
  }

  private openFields({ before, after, direction, place, differences }: Pair): Pair[] {
    const fieldOf = (document: JsonObject, flat: FlatSchema, name: string) => {
      const schemas = flat.properties.get(name) ?? (flat.required.has(name) ? [] : undefined);
      const field = schemas && flatten(document, schemas);
      return field && isSentIn(field, direction) ? field : undefined;
    };
    const names = [before, after].flatMap(({ properties, required }) => [...properties.keys(), ...required]);
    return [...new Set(names)].flatMap((name) => {
      const [old, now] = [fieldOf(this.before, before, name), fieldOf(this.after, after, name)];
      const declares = (source: JsonObject) => Object.hasOwn(asObject(source.properties), name);
      const at = extend(this.placeOf(now ? after : before, declares, place), name);
      const note = (kind: Difference['kind'], isBreaking: boolean) =>
        differences.push({ kind, isBreaking, ...at });
      const [wasRequired, isRequired] = [before.required.has(name), after.required.has(name)];
      const isNeeded = isRequired && direction === 'request';

      if (now && !old) note(isNeeded ? 'addedAsRequired' : 'added', isNeeded);
      // A server ignores a field that it no longer knows, unless it allows no others.
      if (old && !now)
        note('removed', breaks(direction, after.keywords.additionalProperties === false, true));
      if (!old || !now) return [];
      if (wasRequired !== isRequired)
        note(isRequired ? 'nowRequired' : 'nowOptional', breaks(direction, isRequired, wasRequired));
      return this.pairOf(old, now, direction, at);
    });
  }
}

import type { JsonObject } from '@lectern/theme/model';
import { asList, asText, plainText } from '../json.ts';
import { flatten, type FlatSchema } from '../schema/flatten.ts';
import { sharesType, typeText } from './compareValues.ts';

/** One of the forms that a value may have, with all that its parent says of it. */
export interface Form {
  name?: string;
  flat: FlatSchema;
}

const MAX_DEPTH = 3;

function within(parent: FlatSchema, variant: FlatSchema): FlatSchema {
  const properties = new Map(parent.properties);
  for (const [name, schemas] of variant.properties)
    properties.set(name, [...(properties.get(name) ?? []), ...schemas]);
  return {
    ...variant,
    types: variant.types.length > 0 ? variant.types : parent.types,
    nullable: parent.nullable || variant.nullable,
    keywords: { ...parent.keywords, title: undefined, ...variant.keywords },
    properties,
    required: new Set([...parent.required, ...variant.required]),
    items: [...parent.items, ...variant.items],
    sources: new Set([...parent.sources, ...variant.sources]),
  };
}

/** A schema with no `oneOf` or `anyOf` has one form, so that it can be compared with one that has several. */
export function formsOf(document: JsonObject, flat: FlatSchema, depth = 0): Form[] {
  const variants = depth < MAX_DEPTH ? flat.choices.flatMap((choice) => choice.variants) : [];
  if (variants.length === 0) return [{ name: flat.name ?? asText(flat.keywords.title), flat }];
  return variants.flatMap(({ schema, value }) => {
    const forms = formsOf(document, within(flat, flatten(document, [schema], flat.sources)), depth + 1);
    return forms.length === 1 ? forms.map((form) => ({ ...form, name: value ?? form.name })) : forms;
  });
}

export function formName({ name, flat }: Form): string {
  const [only, ...others] = asList(flat.keywords.enum);
  return (
    name ?? (only !== undefined && others.length === 0 ? JSON.stringify(plainText(only)) : typeText(flat))
  );
}

const marksOf = ({ properties, required, keywords, types }: FlatSchema) => [
  ...properties.keys(),
  ...[...required].map((name) => `!${name}`),
  ...asList(keywords.enum).map((value) => `=${plainText(value)}`),
  `:${types.join()}`,
];

/** The share of fields, values and types that two schemas have in common, from 0 to 1. */
function similarity(a: FlatSchema, b: FlatSchema): number {
  const marks = [...marksOf(a), ...marksOf(b)];
  const distinct = new Set(marks).size;
  return (marks.length - distinct) / distinct;
}

/** Pairs forms by name, and then by their fields, since variants are often renamed or put in another order. */
export function pairForms(before: Form[], after: Form[]) {
  const [removed, added] = [new Set(before), new Set(after)];
  const pairs: [FlatSchema, FlatSchema][] = [];
  const isLone = before.length === 1 || after.length === 1;
  const rounds: ((a: Form, b: Form) => boolean)[] = [
    (a, b) => a.name !== undefined && a.name === b.name,
    (a, b) => similarity(a.flat, b.flat) === 1,
    (a, b) =>
      sharesType(a.flat, b.flat) && (isLone || !(a.name && b.name) || similarity(a.flat, b.flat) > 0.6),
  ];
  for (const fits of rounds) {
    const candidates = [...removed]
      .flatMap((a) =>
        [...added].flatMap((b) => (fits(a, b) ? { a, b, score: similarity(a.flat, b.flat) } : [])),
      )
      .toSorted((one, other) => other.score - one.score);
    for (const { a, b } of candidates) {
      if (!removed.has(a) || !added.has(b)) continue;
      removed.delete(a);
      added.delete(b);
      pairs.push([a.flat, b.flat]);
    }
  }
  return { pairs, removed: [...removed], added: [...added] };
}

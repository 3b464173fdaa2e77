import { formatLabel, type Json, type JsonObject } from '@lectern/theme/model';
import type { Described, PageContext } from '../context.ts';
import { asList, asText, entriesOf, isObject, plainText } from '../json.ts';
import type { Choice, Field, Shape } from '../views.ts';
import { factsOf } from './facts.ts';
import {
  flatten,
  structureOf,
  travels,
  type Direction,
  type FlatSchema,
  type SchemaChoice,
} from './flatten.ts';
import { typeName } from './typeName.ts';

const MAX_DEPTH = 8;

/** A shape whose fields are still to be listed. */
interface Pending {
  shape: Shape;
  id: string;
  name: string;
  /** Of an array, its items. */
  flat: FlatSchema;
  /** Set for a variant. */
  variantOf?: FlatSchema;
  above: Pending[];
}

const isSame = (a: JsonObject[], b: JsonObject[]) =>
  a.length === b.length && a.every((source, index) => source === b[index]);

/**
 * Lists a schema's fields, level by level, until the page's budget is spent. Schemas that refer to each other
 * would otherwise unfold without end, and the levels nearest the top matter most.
 */
export function shapeOf(
  schemas: (Json | undefined)[],
  root: { id: string; name: string },
  direction: Direction,
  page: PageContext,
): Shape {
  const { document, labels, described } = page;
  const queue: Pending[] = [];

  function describe<Known extends object>(
    known: Known,
    flat: FlatSchema,
    place: Omit<Pending, 'shape' | 'flat'>,
  ): Known & Shape {
    const { traits, innermost } = described.get(flat) ?? traitsOf(flat, page);
    described.set(flat, { traits, innermost });
    const shape = Object.assign(known, traits);
    queue.push({ ...place, shape, flat: innermost });
    return shape;
  }

  function field(
    name: string,
    flat: FlatSchema,
    parent: Pending,
    required: boolean,
    variantOf?: FlatSchema,
  ): Field {
    const id = page.anchor(
      `${parent.id}.${name.replace(/[^\p{L}\p{N}_-]+/gu, '-').replace(/^-|-$/g, '') || 'key'}`,
    );
    const known = {
      id,
      name,
      required: required || undefined,
      deprecated: flat.keywords.deprecated === true || undefined,
    };
    return describe(known, flat, { id, name, variantOf, above: [...parent.above, parent] });
  }

  function choice({ kind, discriminator, variants }: SchemaChoice, parent: Pending): Choice {
    return {
      label: discriminator ? formatLabel(labels.chosenBy, { field: discriminator }) : labels[kind],
      variants: variants.map(({ schema, value }, index) => {
        const flat = flatten(document, [schema], parent.flat.sources);
        if (flat.types.length === 0 && !flat.nullable) flat.types = parent.flat.types;
        const [only, ...others] = asList(flat.keywords.enum);
        const constant = only !== undefined && others.length === 0 ? plainText(only) : undefined;
        if (constant) flat.keywords.enum = undefined;
        const name =
          value ??
          constant ??
          asText(flat.keywords.title) ??
          flat.name ??
          formatLabel(labels.option, { number: index + 1 });
        return field(name, flat, parent, false, parent.flat);
      }),
    };
  }

  const top = describe({}, flatten(document, schemas), { ...root, above: [] });
  let budget = page.fieldBudget;
  for (const pending of queue) {
    const { shape, flat, above, variantOf } = pending;
    const members = membersOf(flat, variantOf, page).filter(([, member]) => travels(member, direction));
    const size = members.length + flat.choices.reduce((sum, { variants }) => sum + variants.length, 0);
    if (size === 0) continue;
    const structure = structureOf(flat);
    const earlier =
      structure.length > 0 ? above.find((other) => isSame(structureOf(other.flat), structure)) : undefined;
    if (earlier) shape.repeats = { id: earlier.id, name: earlier.flat.name ?? earlier.name };
    else if (above.length > 0 && (size > budget || above.length > MAX_DEPTH)) shape.isCut = true;
    else {
      if (above.length > 0) budget -= size;
      const fields = members.map(([name, member]) =>
        field(name, member, pending, flat.required.has(name) || variantOf?.required.has(name) === true),
      );
      // Whoever writes a request needs these first.
      if (direction === 'request') fields.sort((a, b) => Number(!a.required) - Number(!b.required));
      if (fields.length > 0) shape.fields = fields;
      if (flat.choices.length > 0) shape.choices = flat.choices.map((one) => choice(one, pending));
    }
  }
  return top;
}

/** What a value says of itself, and of an array what its items say. */
function traitsOf(flat: FlatSchema, { document, labels, markdown }: PageContext): Described {
  const levels = [flat];
  for (const level of levels)
    if (level.items.length > 0 && levels.length < 4) levels.push(flatten(document, level.items));
  const description = levels.map(({ keywords }) => asText(keywords.description)).find(Boolean);
  const facts = levels.flatMap((level) => factsOf(level, labels));
  const traits = {
    type: typeName(document, flat, labels),
    description: description === undefined ? undefined : markdown(description),
    facts: facts.length > 0 ? facts : undefined,
  };
  return { traits, innermost: levels.at(-1) ?? flat };
}

/** What an object or a tuple holds. A variant lists, of its parent's fields, those that it narrows or requires. */
function membersOf(
  flat: FlatSchema,
  variantOf: FlatSchema | undefined,
  { document, labels }: PageContext,
): [string, FlatSchema][] {
  const { properties, required, keywords } = flat;
  const names = new Set([...properties.keys(), ...required]);
  const members: [string, Json[]][] = [
    ...[...names].map((name): [string, Json[]] => [
      name,
      [...(variantOf?.properties.get(name) ?? []), ...(properties.get(name) ?? [])],
    ]),
    ...entriesOf(keywords.patternProperties).map(([pattern, schema]): [string, Json[]] => [
      `/${pattern}/`,
      [schema],
    ]),
    ...asList(keywords.prefixItems).map((schema, index): [string, Json[]] => [`[${index}]`, [schema]]),
  ];
  const { additionalProperties: others } = keywords;
  if (isObject(others) && Object.keys(others).length > 0) members.push([labels.anyKey, [others]]);
  return members.map(([name, schemas]) => [name, flatten(document, schemas)]);
}

import { formatLabel, type Json, type JsonObject } from '@lectern/theme/model';
import type { DescribedSchema, PageContext, DeferredValue } from '../context.ts';
import { descriptionText } from '../descriptionText.ts';
import { asList, asText, plainText } from '../json.ts';
import { anchorPart } from '../operations.ts';
import { rowWeight } from '../pageWeight.ts';
import type { Choice, Field, Shape } from '../views.ts';
import { factsOf } from './facts.ts';
import {
  flatten,
  structureOf,
  isSentIn,
  type Direction,
  type FlatSchema,
  type SchemaChoice,
} from './flatten.ts';
import { membersOf, rulesOf, type Rule } from './members.ts';
import { typeName } from './typeName.ts';

const MAX_DEPTH = 8;
/** The part of the budget that one schema may spend, so that the next gets some too. */
const SHARE = 0.6;
const MAX_WEIGHT = 80_000;

interface Pending extends DeferredValue {
  shape: Shape;
  id: string;
  above: Pending[];
}

const isSame = (a: JsonObject[], b: JsonObject[]) =>
  a.length === b.length && a.every((source, index) => source === b[index]);

/** Variants of different types start folded, because a type such as "string or integer" already tells them apart. */
function foldedIfPlain(choice: Choice): Choice {
  const types = new Set(choice.variants.map(({ type }) => type));
  return types.size > 1 ? { ...choice, isFolded: true } : choice;
}

/** What a value looks like, with as many of its fields as the page has room for. */
export function shapeOf(
  schemas: (Json | undefined)[],
  root: { id: string; name: string },
  direction: Direction,
  page: PageContext,
): Shape {
  const { traits, innermost } = traitsOf(flatten(page.document, schemas), page);
  return listFields({ ...root, shape: { ...traits }, flat: innermost, above: [] }, direction, page, false);
}

/**
 * The fields that a page left out, with anchors that start from an empty one. A named schema among them is left out
 * in its turn, so that each is published once, however many others hold it.
 */
export const deferredShape = (value: DeferredValue, direction: Direction, page: PageContext): Shape =>
  listFields({ ...value, id: '', shape: { type: '' }, above: [] }, direction, page, true);

/**
 * Lists a schema's fields, level by level, until the page's budget is spent. Schemas that refer to each other
 * would otherwise unfold without end, and the levels nearest the top matter most.
 */
function listFields(top: Pending, direction: Direction, page: PageContext, defersNamed: boolean): Shape {
  const { document, labels, budget } = page;
  const queue = [top];

  function describe<Known extends object>(
    known: Known,
    flat: FlatSchema,
    place: Omit<Pending, 'shape' | 'flat'>,
  ): Known & Shape {
    const { traits, innermost } = traitsOf(flat, page);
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
    const id = page.anchor(`${parent.id}.${anchorPart(name) || 'key'}`);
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

  function ruleField({ name, schema, isAboutWhole }: Rule, parent: Pending): Field {
    const flat = flatten(document, [schema], isAboutWhole ? parent.flat.sources : undefined);
    const row = field(name, flat, parent, false, isAboutWhole ? parent.flat : undefined);
    if (row.type === labels.anyType) row.type = '';
    return row;
  }

  const floor = budget.left - Math.min(budget.left * SHARE, MAX_WEIGHT);
  for (const pending of queue) {
    const { shape, id, flat, above, variantOf } = pending;
    const members = membersOf(flat, variantOf, labels)
      .map(([name, schemas]) => [name, flatten(document, schemas)] as const)
      .filter(([, member]) => isSentIn(member, direction));
    const rules = rulesOf(flat, labels);
    const options = [...flat.choices.flatMap(({ variants }) => variants), ...rules];
    if (members.length + options.length === 0) continue;
    const rows = [
      ...members.map(([, one]) => one),
      ...options.map(({ schema }) => flatten(document, [schema])),
    ];
    const weight =
      above.length > 0 ? rows.reduce((sum, row) => sum + rowWeight(document, row) + id.length, 0) : 0;
    const fits = weight <= budget.left - floor && above.length <= MAX_DEPTH && !(defersNamed && flat.name);
    const structure = structureOf(flat);
    const earlier =
      structure.length > 0 ? above.find((other) => isSame(structureOf(other.flat), structure)) : undefined;
    if (earlier) shape.repeats = { id: earlier.id, name: earlier.flat.name ?? earlier.name };
    else if (above.length > 0 && !fits) {
      const url = page.defer(id, { name: pending.name, flat, variantOf }, direction);
      shape.isCut = true;
      if (url) shape.deferred = { id, url, fields: members.length, options: options.length };
    } else {
      budget.left -= weight;
      const fields = members.map(([name, member]) =>
        field(name, member, pending, flat.required.has(name) || variantOf?.required.has(name) === true),
      );
      // Whoever writes a request needs these first.
      if (direction === 'request') fields.sort((a, b) => Number(!a.required) - Number(!b.required));
      if (fields.length > 0) shape.fields = fields;
      const choices = flat.choices.map((one) => foldedIfPlain(choice(one, pending)));
      if (rules.length > 0)
        choices.push({ label: labels.rules, variants: rules.map((rule) => ruleField(rule, pending)) });
      if (choices.length > 0) shape.choices = choices;
    }
  }
  return top.shape;
}

/** A value's type, description and limits. For an array, those of its items are included. */
function traitsOf(flat: FlatSchema, { document, labels, markdown, described }: PageContext): DescribedSchema {
  const known = described.get(flat);
  if (known) return known;
  const levels = [flat];
  for (const level of levels)
    if (level.items.length > 0 && levels.length < 4) levels.push(flatten(document, level.items));
  const description =
    levels.map(({ keywords }) => descriptionText(keywords, labels.externalDocs)).find(Boolean) ??
    // Most titles repeat the field's name. A longer one stands in for a description.
    asText(flat.keywords.title)?.match(/^(?:\S+\s+){3}.*/s)?.[0];
  const facts = levels.flatMap((level) => factsOf(level, labels));
  const traits = {
    type: typeName(document, flat, labels),
    description: description === undefined ? undefined : markdown(description),
    facts: facts.length > 0 ? facts : undefined,
  };
  const result = { traits, innermost: levels.at(-1) ?? flat };
  described.set(flat, result);
  return result;
}

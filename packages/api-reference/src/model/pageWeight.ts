// Estimates of HTML in bytes. They decide which resources are split into pages, and which fields load on demand.
import type { Json, JsonObject } from '@lectern/theme/model';
import { asList, asText, entriesOf, ownEntries } from './json.ts';
import { defaultApiLabels } from './labels.ts';
import { operationsIn, type Operation } from './operations.ts';
import { resolve } from './references.ts';
import { mediaTypesOf } from './request/mediaTypes.ts';
import { exampleCode, examplesOf } from './samples/examples.ts';
import { codeSamplesIn } from './samples/requestSamples.ts';
import { flatten, type Direction, type FlatSchema } from './schema/flatten.ts';
import { membersOf } from './schema/members.ts';

const OPERATION = 6000;
const RESPONSE = 1800;
const ROW = 380;
/** What opens a row's nested fields. */
const FOLD = 280;
const VALUE = 25;
/** The highlighting of a line of code. */
const LINE = 55;
/** The tags of a paragraph, a list item, a table's cell or some inline code. */
const MARKUP = 12;
/** A request's example is in each of the samples that the page holds. */
const LANGUAGES = 3;

const textWeight = (text: Json | undefined) =>
  typeof text === 'string' ? text.length + MARKUP * (text.match(/[\n|`]/g)?.length ?? 0) : 0;
const codeWeight = (code: string) => code.length + LINE * code.split('\n').length;

/** One field's row, without the fields nested in it. */
export function rowWeight(document: JsonObject, flat: FlatSchema): number {
  const levels = flat.items.length > 0 ? [flat, flatten(document, flat.items)] : [flat];
  const values = levels.flatMap(({ keywords }) => asList(keywords.enum).slice(0, 100));
  const description = levels.map(({ keywords }) => keywords.description).find(Boolean);
  const hasMembers = levels.some(({ properties, choices }) => properties.size + choices.length > 0);
  return values.reduce<number>(
    (sum, value) => sum + VALUE + textWeight(value),
    ROW + (hasMembers ? FOLD : 0) + textWeight(description),
  );
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** A value's own row, and the level below it, which a page always lists. */
export function shapeWeight(document: JsonObject, schema: Json | undefined): number {
  const own = flatten(document, [schema]);
  const flat = own.items.length > 0 ? flatten(document, own.items) : own;
  const rows = [
    ...membersOf(flat, undefined, defaultApiLabels).map(([, schemas]) => schemas),
    ...flat.choices.flatMap(({ variants }) => variants.map((variant) => [variant.schema])),
  ];
  return (
    rowWeight(document, own) + sum(rows.map((schemas) => rowWeight(document, flatten(document, schemas))))
  );
}

/** Returns a function that weighs an operation without its nested fields. */
export function createWeigher(document: JsonObject): (operation: Operation) => number {
  // Most operations of an API share their error responses.
  const known = new Map<string, number>();

  function contentWeight(content: Json | undefined, direction: Direction): number {
    const key = direction + JSON.stringify(content);
    const types = mediaTypesOf(content);
    if (!known.has(key) && types[0]) {
      const [type, media] = types[0];
      const schemas = new Map(types.map(([, { schema }]) => [JSON.stringify(schema), schema]));
      const examples = examplesOf(document, type, media, direction).map(
        ({ value }, index) =>
          codeWeight(exampleCode(value, type).code) *
          (index === 0 && direction === 'request' ? LANGUAGES : 1),
      );
      known.set(key, sum([...schemas.values()].map((one) => shapeWeight(document, one))) + sum(examples));
    }
    return known.get(key) ?? 0;
  }

  const parameterWeight = ({ description, schema }: JsonObject) =>
    textWeight(description) + shapeWeight(document, schema);

  function weigh({ definition, parameters, description, kind }: Operation): number {
    const responses = ownEntries(definition.responses).map(([, value]) => {
      const response = resolve(document, value);
      const headers = entriesOf(response.headers).map(([, header]) => resolve(document, header));
      return (
        RESPONSE +
        textWeight(asText(response.description)) +
        sum(headers.map(parameterWeight)) +
        contentWeight(response.content, 'response')
      );
    });
    const callbacks = entriesOf(kind === 'callback' ? undefined : definition.callbacks).flatMap(([, value]) =>
      operationsIn(document, resolve(document, value), 'callback'),
    );
    return (
      OPERATION +
      textWeight(description) +
      sum(codeSamplesIn(definition).map(({ source }) => codeWeight(asText(source) ?? ''))) +
      sum([...parameters.map(parameterWeight), ...responses, ...callbacks.map(weigh)]) +
      contentWeight(resolve(document, definition.requestBody).content, kind ? 'response' : 'request')
    );
  }
  return weigh;
}

import { Validator } from '@cfworker/json-schema';
import { expect, test } from 'vitest';
import { operations, resolve } from './published.ts';

/** Every place that needs an example, with the keyword of the fields that must stay out of it. */
const places = operations.flatMap(({ line, api, parameters, requestBody, responses }) => {
  const bodies = (label, body, barred) =>
    Object.entries(body?.content ?? {})
      .filter(([type]) => type !== 'application/zip')
      .map(([, media]) => ({ ...media, api, barred, label: `${line} ${label}` }));
  return [
    ...parameters
      .filter((parameter) => parameter.required || 'example' in parameter)
      .map((parameter) => ({ ...parameter, api, label: `${line} ${parameter.name}` })),
    ...bodies('request', requestBody, 'readOnly'),
    ...Object.entries(responses).flatMap(([status, response]) => bodies(status, response, 'writeOnly')),
  ];
});

/** A schema and all those that it is composed of. */
function parts(api, node) {
  const schema = resolve(api, node);
  return [schema, ...[...(schema.allOf ?? []), ...(schema.oneOf ?? [])].flatMap((part) => parts(api, part))];
}

/** JSON Schema lets both through: a field that nothing declares, and one that travels the wrong way. */
function strayFields(place, schema, value) {
  if (typeof value !== 'object' || value === null) return [];
  const all = parts(place.api, schema);
  if (Array.isArray(value)) {
    return all.flatMap(({ items }) =>
      items ? value.flatMap((item) => strayFields(place, items, item)) : [],
    );
  }
  const declared = Object.assign({}, ...all.map(({ properties }) => properties));
  const isOpen = !all.some(({ type }) => type) || all.some((part) => part.additionalProperties);
  return Object.entries(value).flatMap(([name, child]) => {
    if (!declared[name]) return isOpen ? [] : [`${name} is not declared`];
    if (declared[name][place.barred]) return [`${name} is ${place.barred}`];
    return strayFields(place, declared[name], child);
  });
}

const faults = (find) => places.flatMap((place) => find(place).map((fault) => `${place.label}: ${fault}`));

test('every body and every required parameter has an example', () => {
  expect(places.length).toBeGreaterThan(operations.length);
  expect(faults((place) => ('example' in place ? [] : ['no example']))).toEqual([]);
});

test('every example is valid against its schema', () => {
  // The validator looks for schemas only under keywords that it knows.
  const withDefinitions = (api, schema) =>
    JSON.parse(
      JSON.stringify({ ...schema, $defs: api.components.schemas }).replaceAll(
        '#/components/schemas/',
        '#/$defs/',
      ),
    );
  const errors = ({ api, schema, example }) =>
    new Validator(withDefinitions(api, schema), '2020-12', false)
      .validate(example)
      .errors.map(({ instanceLocation, error }) => `${instanceLocation} ${error}`);
  expect(faults((place) => ('example' in place ? errors(place) : []))).toEqual([]);
});

test('examples use declared fields, with nothing read-only sent and nothing write-only returned', () => {
  expect(faults((place) => strayFields(place, place.schema, place.example))).toEqual([]);
});

test('a resource is returned under the UUID that was asked for', () => {
  const pairs = operations.flatMap(({ line, parameters, responses }) => {
    const returned = responses[200]?.content?.['application/json']?.example.uuid;
    const asked = parameters.find((parameter) => parameter.in === 'path' && parameter.name === 'uuid');
    return asked && returned ? [{ line, asked: asked.example, returned }] : [];
  });
  expect(pairs).not.toEqual([]);
  expect(pairs.filter(({ asked, returned }) => asked !== returned)).toEqual([]);
});

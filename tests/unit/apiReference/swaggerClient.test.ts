// swagger-client is another implementation of the same rules, so the two must agree wherever the rules are clear.
import fc from 'fast-check';
import SwaggerClient from 'swagger-client';
import { expect, test } from 'vitest';
import { listOperations } from '../../../packages/api-reference/src/model/operations.ts';
import { payloadOf } from '../../../packages/api-reference/src/model/request/payload.ts';
import { serialiseRequest } from '../../../packages/api-reference/src/model/request/serialise.ts';

const settings = { seed: 20260101, numRuns: 100 };
const server = 'https://shop.example';

const textOf = (signs) =>
  fc.array(fc.constantFrom(...signs), { minLength: 1, maxLength: 5 }).map((parts) => `a${parts.join('')}z`);
const anyText = textOf([...` ,;=&+/?#%:@!$'()*[]|"\\ü😀.~-_b`]);

function valuesOf(text) {
  const primitive = fc.oneof(text, fc.integer(), fc.boolean());
  const array = fc.array(primitive, { minLength: 1, maxLength: 3 });
  const object = fc.dictionary(fc.constantFrom('R', 'G', 'B'), primitive, {
    minKeys: 1,
    noNullPrototype: true,
  });
  return { array, object, any: fc.oneof(primitive, array, object) };
}

function both(path, definition, values, theirValues) {
  const spec = {
    openapi: '3.1.0',
    servers: [{ url: server }],
    paths: { [path]: { post: { operationId: 'send', ...definition } } },
  };
  const ours = serialiseRequest(spec, listOperations(spec)[0], { server, parameters: {}, ...values });
  const theirs = SwaggerClient.buildRequest({
    spec: structuredClone(spec),
    operationId: 'send',
    ...theirValues,
  });
  return [{ ...ours, ...payloadOf(ours) }, theirs];
}

/** swagger-client leaves a pipe delimiter, and some marks in JSON, unencoded. The specification's examples encode them. */
function corrected(text, { style, content, contentType }) {
  if (style === 'pipeDelimited') return text.replaceAll('|', '%7C');
  if (!content && !contentType) return text;
  return text.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

function expectSameParameter(rules, values) {
  fc.assert(
    fc.property(values, (value) => {
      const parameters = { [`${rules.in}.color`]: value };
      const path = rules.in === 'path' ? '/things/{color}' : '/things';
      const [ours, theirs] = both(
        path,
        { parameters: [{ name: 'color', ...rules }] },
        { parameters },
        { parameters },
      );
      expect([ours.url, ours.headers]).toEqual([corrected(theirs.url, rules), theirs.headers]);
    }),
    settings,
  );
}

test.each([
  ['path', 'simple', false, 'any'],
  ['path', 'simple', true, 'any'],
  ['path', 'label', true, 'any'],
  ['path', 'matrix', false, 'any'],
  ['path', 'matrix', true, 'any'],
  ['query', undefined, undefined, 'any'],
  ['query', 'form', false, 'any'],
  ['query', 'form', true, 'any'],
  ['query', 'spaceDelimited', false, 'array'],
  ['query', 'pipeDelimited', false, 'array'],
  ['query', 'deepObject', true, 'object'],
  ['header', 'simple', false, 'any'],
  ['header', 'simple', true, 'any'],
])('a parameter in %s with style %s and explode %s', (place, style, explode, kind) => {
  expectSameParameter({ in: place, style, explode }, valuesOf(anyText)[kind]);
});

// Left out: `#`, `[` and `]`, which a query may not hold, and encoded text, which swagger-client encodes again.
test('allowReserved', () => {
  expectSameParameter({ in: 'query', allowReserved: true }, valuesOf(textOf([...` ,;=&+/?:@!$'()*|"ü`])).any);
});

test('a parameter with JSON content', () => {
  expectSameParameter({ in: 'query', content: { 'application/json': {} } }, valuesOf(anyText).object);
});

test.each([
  [{ style: 'form', explode: true }, 'array'],
  [{ explode: false }, 'array'],
  [{ style: 'form', explode: false }, 'object'],
  [{ style: 'spaceDelimited', explode: false }, 'array'],
  [{ style: 'pipeDelimited', explode: false }, 'array'],
  [{ style: 'deepObject', explode: true }, 'object'],
  [{ contentType: 'application/json' }, 'object'],
])('a form field with the encoding %j', (rules, kind) => {
  const mediaType = 'application/x-www-form-urlencoded';
  const media = {
    schema: { type: 'object', properties: { color: { type: kind } } },
    encoding: { color: rules },
  };
  fc.assert(
    fc.property(valuesOf(anyText)[kind], (color) => {
      const [ours, theirs] = both(
        '/things',
        { requestBody: { content: { [mediaType]: media } } },
        { body: { mediaType, value: { color } } },
        { requestContentType: mediaType, requestBody: { color } },
      );
      // Both spellings of a space are right in a form.
      expect(ours.body.replaceAll('+', '%20')).toBe(corrected(theirs.body, rules));
    }),
    settings,
  );
});

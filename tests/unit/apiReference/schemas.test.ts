import { expect, test } from 'vitest';
import { compileApiSite } from '../../support/apiSite.ts';
import { codeOf, json, openapi, ref } from '../../support/openapi.ts';

/** One operation that takes and returns `schema`. */
async function show(schema, schemas = {}, version = '3.1.0') {
  const post = { requestBody: json(schema), responses: { 200: { description: 'Done', ...json(schema) } } };
  const site = await compileApiSite({
    'openapi.yaml': openapi({ openapi: version, paths: { '/things': { post } }, components: { schemas } }),
  });
  expect(site.errors).toEqual([]);
  const [{ request, responses, samples }] = site.operations();
  return {
    site,
    request: request.bodies[0].shape,
    response: responses[0].bodies[0].shape,
    sent: JSON.parse(/--data '(.*)'/s.exec(codeOf(samples[0]))[1]),
    received: JSON.parse(codeOf(responses[0].samples[0])),
  };
}

const text = { type: 'string' };
const rows = ({ fields = [] }) =>
  fields.map(({ name, type, required }) => `${name}${required ? '!' : ''}: ${type}`);
const variants = ({ choices }) => Object.fromEntries(choices[0].variants.map((one) => [one.name, rows(one)]));

test('a schema that holds itself is marked, and links to where its fields are', async () => {
  const Node = {
    required: ['children'],
    properties: {
      name: text,
      parent: { ...ref('Node'), description: 'Above' },
      children: { type: 'array', items: ref('Node') },
    },
  };
  const { request, received, site } = await show(ref('Node'), { Node });
  expect(rows(request)).toEqual(['children!: array of objects', 'name: string', 'parent: object']);
  const repeats = { id: 'post-things.body', name: 'Node' };
  expect(request.fields.map((field) => field.repeats)).toEqual([repeats, undefined, repeats]);
  expect(site.pages.get('/api/operations/').anchors).toContain(repeats.id);
  expect(received).toEqual({ name: 'string', children: [] });
});

test('30 schemas that all refer to each other make a page of bounded size', async () => {
  const names = Array.from({ length: 30 }, (_, index) => `S${index}`);
  const properties = Object.fromEntries(names.map((name) => [name, ref(name)]));
  const { request, site } = await show(
    ref('S0'),
    Object.fromEntries(names.map((name) => [name, { properties, required: names }])),
  );
  expect(request.fields).toHaveLength(30);
  expect(request.fields[0].repeats.name).toBe('S0');
  expect(request.fields[1].fields).toHaveLength(30);
  expect(request.fields[29].isCut).toBe(true);
  expect(JSON.stringify(site.pages.get('/api/operations/').data).length).toBeLessThan(100_000);
});

test('references that only lead to each other end', async () => {
  const { request } = await show(
    { properties: { loop: ref('A'), list: ref('List'), either: ref('Either') } },
    {
      A: { allOf: [ref('B')] },
      B: { allOf: [ref('A')] },
      List: { type: 'array', items: ref('List') },
      Either: { oneOf: [text, ref('Either'), { type: 'array', items: ref('Either') }] },
    },
  );
  expect(request.fields.map(({ name }) => name)).toEqual(['loop', 'list', 'either']);
});

test('properties beside an allOf that holds a oneOf all show, with the right required', async () => {
  const schema = {
    required: ['amount'],
    properties: { note: text, iban: { ...text, maxLength: 34 } },
    allOf: [ref('Money'), { oneOf: [ref('Card'), { title: 'Transfer', required: ['iban'] }] }],
  };
  const { request, sent } = await show(schema, {
    Money: { required: ['currency'], properties: { amount: { type: 'integer' }, currency: text } },
    Card: { required: ['number'], properties: { number: text, holder: text } },
  });
  expect(rows(request)).toEqual(['amount!: integer', 'currency!: string', 'note: string', 'iban: string']);
  expect(variants(request)).toEqual({
    Card: ['number!: string', 'holder: string'],
    Transfer: ['iban!: string'],
  });
  expect(Object.keys(sent)).toEqual(['amount', 'currency', 'note', 'number', 'holder']);
});

test.each([
  ['inheritance', {}],
  ['a oneOf', { oneOf: [ref('Cat'), ref('Dog')] }],
])('a discriminator names the variants of %s', async (_, listing) => {
  const subtype = (field) => ({ allOf: [ref('Pet'), { properties: { [field]: { type: 'boolean' } } }] });
  const schemas = {
    Pet: {
      properties: { kind: text },
      discriminator: { propertyName: 'kind', mapping: { cat: '#/components/schemas/Cat' } },
      ...listing,
    },
    Cat: subtype('purrs'),
    Dog: subtype('barks'),
  };
  const { request, sent } = await show({ properties: { pet: ref('Pet'), dog: ref('Dog') } }, schemas);
  const [pet, dog] = request.fields;
  expect(pet.choices[0].label).toBe('One of these, chosen by kind');
  expect(variants(pet)).toEqual({ cat: ['purrs: boolean'], Dog: ['barks: boolean'] });
  expect(rows(dog)).toEqual(['kind: string', 'barks: boolean']);
  expect(dog.choices).toBeUndefined();
  expect(sent.pet).toEqual({ kind: 'cat', purrs: true });
});

test.each([
  ['3.1.0', { type: ['null', 'integer'] }],
  ['3.1.0', { anyOf: [{ type: 'null' }, { type: 'integer' }] }],
  ['3.0.3', { type: 'integer', nullable: true }],
])('in %s, %j is a nullable integer with a numeric example', async (version, count) => {
  const { request, sent } = await show({ properties: { count } }, {}, version);
  expect(rows(request)).toEqual(['count: integer or null']);
  expect(sent).toEqual({ count: 1 });
});

test('requests leave out what is read-only, and responses what is write-only', async () => {
  const properties = { id: { ...text, readOnly: true }, name: text, password: { ...text, writeOnly: true } };
  const { request, response, sent, received } = await show({
    properties,
    example: { id: 'a', name: 'b', password: 'c' },
  });
  expect(rows(request)).toEqual(['name: string', 'password: string']);
  expect(rows(response)).toEqual(['id: string', 'name: string']);
  expect([sent, received]).toEqual([
    { name: 'b', password: 'c' },
    { id: 'a', name: 'b' },
  ]);
});

test.each([
  [{ ...text, minLength: 8, maxLength: 40, pattern: '^s' }, ['Length 8 to 40', 'Pattern ^s'], 'stringxx'],
  [{ type: 'integer', exclusiveMinimum: 5, maximum: 9 }, ['Range above 5, at most 9'], 6],
  [
    { type: 'number', minimum: 0, exclusiveMinimum: true, maximum: 1, exclusiveMaximum: true },
    ['Range above 0, below 1'],
    0.5,
  ],
  [
    {
      allOf: [
        { type: 'integer', maximum: 5 },
        { maximum: 50, default: 0 },
      ],
    },
    ['Range at most 5', 'Default 0'],
    0,
  ],
  [{ oneOf: [{ enum: ['a', 'b'] }, { const: '' }] }, ['One of a b ""'], 'a'],
  [
    { type: 'array', minItems: 1, uniqueItems: true, items: { enum: ['x'] } },
    ['Items at least 1, unique', 'Always x'],
    ['x'],
  ],
])('%j shows its limits, and its example keeps to them', async (value, facts, example) => {
  const { request, sent } = await show({ properties: { value } });
  expect(
    request.fields[0].facts.map(({ label, values = [], text: words = [] }) =>
      [label, values, words].flat().join(' '),
    ),
  ).toEqual(facts);
  expect(sent).toEqual({ value: example });
});

test('maps, tuples and fields with the names of built-ins show', async () => {
  const properties = JSON.parse(
    '{ "__proto__": { "type": "string" }, "constructor": { "prefixItems": [{ "type": "number" }] } }',
  );
  const { request, sent } = await show({ properties, additionalProperties: { type: 'integer' } });
  expect(rows(request)).toEqual(['__proto__: string', 'constructor: array', '{key}: integer']);
  expect(rows(request.fields[1])).toEqual(['[0]: number']);
  expect(Object.keys(sent)).toEqual(['__proto__', 'constructor']);
});

import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { compileApiSite } from '../../support/apiSite.ts';
import { codeOf, json, ok, openapi } from '../../support/openapi.ts';
import { config } from '../../support/site.ts';
import { matching } from '../../support/cli.ts';

const HEAD = 'openapi: 3.1.0\ninfo: { title: Shop, version: "1" }\n';
const returning = (schema) => `${HEAD}paths:
  /things:
    get:
      responses:
        200:
          description: Done
          content:
            application/json:
              schema: ${schema}
`;
const fieldsOf = (site) => site.operations()[0].responses[0].bodies[0].shape.fields;

test('each file resolves references from its own folder, and all are published as one', async () => {
  const site = await compileApiSite({
    'openapi.yaml': returning('{ $ref: "models/order.yaml" }'),
    'models/order.yaml': 'properties:\n  buyer: { $ref: "people/my buyer.json#/Buyer" }',
    'models/people/my buyer.json': '{ "Buyer": { "properties": { "last": { "$ref": "../order.yaml" } } } }',
  });
  expect([...site.errors, ...site.warnings]).toEqual([]);
  expect(fieldsOf(site)[0].fields[0]).toMatchObject({ name: 'last', repeats: { name: 'order' } });
  expect(site.published('/api/openapi.json')).not.toMatch(/"\$ref":"[^#]/);
});

test.each([
  [
    'a missing file',
    { 'openapi.yaml': returning('{ $ref: "a/b.yaml" }'), 'a/b.yaml': 'properties:\n  c:\n    $ref: c.yaml' },
    /^a\/b.yaml:3: .*a\/c.yaml is not a file/,
  ],
  [
    'a missing name',
    { 'openapi.yaml': returning('{ $ref: "#/components/schemas/No" }') },
    /^openapi.yaml:11: This "\$ref" cannot be followed/,
  ],
  [
    'a file that is no description',
    { 'openapi.yaml': returning('{ $ref: ".env" }'), '.env': 'A=1' },
    /^openapi.yaml:11: .*\.env is not a YAML/,
  ],
  [
    'bad YAML in a second file',
    { 'openapi.yaml': returning('{ $ref: "b.yaml" }'), 'b.yaml': 'type: object\ntype: string' },
    /^b.yaml:2: This is not valid YAML: duplicated/,
  ],
  ['bad YAML', { 'openapi.yaml': `${HEAD}paths: a: b` }, /^openapi.yaml:3: This is not valid YAML/],
  ['a pasted space', { 'openapi.yaml': `${HEAD}paths:\u00a0{}\ntags: []` }, /^openapi.yaml:3: .*no-break/],
  ['an empty file', { 'openapi.yaml': '' }, /^openapi.yaml:1: This is not an OpenAPI description/],
  ['another version', { 'openapi.yaml': 'swagger: "1.2"' }, /Version 1.2 is not supported/],
  [
    'another encoding',
    { 'openapi.yaml': Buffer.from(`${HEAD}# Größe`, 'latin1') },
    /^openapi.yaml:1: This file is not UTF-8/,
  ],
  ['an alias that holds itself', { 'openapi.yaml': `${HEAD}x-a: &a [*a]` }, /^openapi.yaml:\d: .*alias/],
  ['no file', {}, /"description" names "openapi.yaml", which is not a file/],
])('%s is an error with its place', async (_, files, message) => {
  expect((await compileApiSite(files)).errors).toEqual(matching(message));
});

test('a URL is fetched only when the config allows it', async () => {
  let requests = 0;
  const server = createServer((_, response) =>
    response.end(`properties: { call${++requests}: { type: string } }`),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const files = {
    'openapi.yaml': returning(`{ $ref: "http://127.0.0.1:${server.address().port}/thing.yaml" }`),
  };
  expect((await compileApiSite(files)).errors).toEqual(matching(/^openapi.yaml:11: .*is a URL.*remoteRefs/));
  expect(fieldsOf(await compileApiSite(files, [{ remoteRefs: true }]))[0].name).toBe('call1');
});

test('flaws that leave a page readable are warnings', async () => {
  const site = await compileApiSite({
    'openapi.yaml': `${returning('{ type: object, required: true, properties: { a: null, b: { type: strng } } }')}              examples: { one: { $ref: gone.json } }
      sumary: Things
      parameters: 5
      tags: things
      description: See [more](/nowhere/) and [this](#nothing).
`,
  });
  expect(site.errors).toEqual([]);
  expect(site.warnings).toEqual(
    expect.arrayContaining(
      matching(
        /^openapi.yaml:12: .*gone.json/,
        /^openapi.yaml:13: .*sumary.*"summary"/,
        /^openapi.yaml:16: "\/nowhere\/" is not a page/,
        /^openapi.yaml:16: .*#nothing/,
      ),
    ),
  );
  expect(fieldsOf(site).map(({ name }) => name)).toEqual(['a', 'b']);
});

test.each([
  ['CRLF and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['a version that YAML reads as a number', (text) => text.replace('3.1.0', '3.1')],
])('a file with %s gives the same pages', async (_, save) => {
  const text = returning('{ properties: { größe: { type: string } } }');
  const [clean, saved] = [
    await compileApiSite({ 'openapi.yaml': text }),
    await compileApiSite({ 'openapi.yaml': save(text) }),
  ];
  expect(saved.operations()).toEqual(clean.operations());
});

test('long numbers and dates are shown and published as written', async () => {
  const site = await compileApiSite({
    'openapi.yaml': returning(
      '{ properties: { id: { type: integer, maximum: 9223372036854775807, example: 9007199254740993 }, day: { type: string, example: 2024-05-01 } } }',
    ),
  });
  expect(site.warnings).toEqual([]);
  expect(codeOf(site.operations()[0].responses[0].samples[0])).toBe(
    '{\n  "id": 9007199254740993,\n  "day": "2024-05-01"\n}',
  );
  expect(fieldsOf(site)[0].facts[0].text).toBe('at most 9223372036854775807');
  expect(site.published('/api/openapi.json')).toContain('"example":9007199254740993}');
});

test('site variables are filled in values and keys, and stay text', async () => {
  const site = await compileApiSite({
    'lectern.config.ts': config({ variables: { slug: 'acme', hosts: { api: `it's: "x"` } } }),
    'openapi.yaml': returning(
      `{ properties: { 'by_{{slug}}': { type: string, default: '{{hosts.api}}' } } }`,
    ),
  });
  expect(fieldsOf(site)).toMatchObject([{ name: 'by_acme', facts: [{ values: [`it's: "x"`] }] }]);
});

test('Swagger 2.0 is shown and published as OpenAPI 3', async () => {
  const site = await compileApiSite({
    'openapi.yaml': `swagger: 2.0
info: { title: Pets, version: "1" }
host: pets.example
basePath: /v2
produces: [application/json]
securityDefinitions: { basic: { type: basic } }
security: [basic: []]
parameters:
  photo: { name: photo, in: formData, type: file, required: true }
paths:
  /pets/{id}:
    x-owner: pets
    parameters: [{ name: id, in: path, required: true, type: integer }]
    put:
      parameters: [{ name: pet, in: body, schema: { $ref: pet.yaml } }]
      responses: { 200: { description: Done, schema: { $ref: pet.yaml } } }
    post:
      consumes: [multipart/form-data]
      produces: [text/csv]
      parameters: [{ $ref: '#/parameters/photo' }, { name: note, in: formData, type: string }]
      responses: { 200: { description: Done, schema: { type: string } } }
`,
    'pet.yaml': 'properties: { age: { type: integer, x-nullable: true } }',
  });
  expect([site.errors, site.warnings]).toEqual([[], matching(/^openapi.yaml:12: .*keys: "x-owner"\.$/)]);
  const [post, put] = site.operations().sort((a, b) => a.method.localeCompare(b.method));
  expect(put.request.bodies[0].shape.fields).toMatchObject([{ name: 'age', type: 'integer or null' }]);
  expect(codeOf(put.samples[0])).toMatch(
    /^curl 'https:\/\/pets.example\/v2\/pets\/1'.*Authorization: Basic/s,
  );
  expect(post.request.bodies[0].shape.fields).toMatchObject([
    { name: 'photo', type: 'file', required: true },
    { name: 'note' },
  ]);
  expect(post.responses[0].bodies[0].mediaTypes).toEqual(['text/csv']);
  expect(JSON.parse(site.published('/api/openapi.json')).openapi).toMatch(/^3\.0/);
});

test('a page of a 10 MB description carries only its share', async () => {
  const items = Array.from({ length: 10_000 }, (_, id) => ({ id, name: 'x'.repeat(1000) }));
  const paths = Object.fromEntries(
    Array.from({ length: 100 }, (_, index) => [
      `/things/${index}`,
      { get: { tags: ['things'], responses: ok } },
    ]),
  );
  paths['/all'] = {
    get: { responses: { 200: { description: 'All', ...json({ type: 'array' }, { example: items }) } } },
  };
  const description = openapi({ paths });
  expect(description.length).toBeGreaterThan(10_000_000);
  const site = await compileApiSite({ 'big.json': description }, [{ description: 'big.json' }]);
  for (const { data } of site.pages.values()) expect(JSON.stringify(data).length).toBeLessThan(50_000);
  expect(site.operations()[0].responses[0].samples[0].label).toBe('Shortened');
  const routes = [...site.pages.keys()].filter((route) => route.startsWith('/api/things/'));
  expect(routes.flatMap((route) => site.operations(route))).toHaveLength(100);
});

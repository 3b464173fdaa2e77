import { describe, expect, test } from 'vitest';
import { compileApiSite } from '../../support/apiSite.ts';
import { matching } from '../../support/cli.ts';
import { codeOf, json, ok, openapi, ref } from '../../support/openapi.ts';

const text = { type: 'string' };
const get = (more) => ({ get: { responses: ok, ...more } });
const siteWith = (parts, files) => compileApiSite({ 'openapi.yaml': openapi(parts), ...files });
const markdownOf = (site, route = '/api/operations/') => site.pages.get(route).markdown;

async function sending(schema) {
  const site = await siteWith({ paths: { '/a': { post: { requestBody: json(schema), responses: ok } } } });
  expect(site.warnings).toEqual([]);
  return markdownOf(site).split('### Body')[1].split('### Request')[0];
}

describe('a schema', () => {
  test.each([
    [{ propertyNames: { pattern: '^x-' } }, /`each key`: Pattern: `\^x-`/],
    [{ not: { required: ['old'] } }, /`must not be`.*\n +- `old` \(any, required\)/],
    [
      // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
      { allOf: [{ if: { properties: { kind: { const: 'a' } } }, then: { required: ['b'] }, else: text }] },
      /`if`.*Always: `a`.*`then`.*`b` \(any, required\).*`otherwise` \(string\)/s,
    ],
    [{ dependentRequired: { card: ['cvc'] } }, /card requires: `cvc`/],
    [{ dependentSchemas: { card: { required: ['cvc'] } } }, /`if card is present`.*`cvc`/s],
    [
      { type: 'array', contains: text, minContains: 2 },
      /Matching items: at least 2.*`must contain` \(string\)/s,
    ],
    [{ properties: { a: text }, additionalProperties: false }, /Other keys: not allowed/],
    [{ unevaluatedProperties: text }, /`\{key\}` \(string\)/],
    [{ ...text, contentEncoding: 'base64', contentSchema: { type: 'integer' } }, /`base64`.*`once decoded`/s],
    [{ externalDocs: { url: 'https://shop.example/a' } }, /More about this/],
  ])('shows %j', async (schema, shown) => {
    expect(await sending(schema)).toMatch(shown);
  });

  test('has no field that nothing may fill', async () => {
    const body = await sending({ properties: { a: text, b: false, c: { not: {} }, d: true } });
    expect(body.match(/(?<=- `)\w/g)).toEqual(['a', 'd']);
  });
});

test("an API's contact, licence and server variables, and an operation's own server and links, are shown", async () => {
  const links = { buyer: { operationId: 'getUser', parameters: { id: '$response.body#/buyer' } } };
  const site = await siteWith({
    info: {
      title: 'Shop',
      version: '1',
      license: { name: 'MIT', url: 'javascript:go()' },
      termsOfService: 'https://shop.example/terms',
    },
    servers: [
      { url: 'https://{region}.shop.example', variables: { region: { default: 'eu', enum: ['eu', 'us'] } } },
    ],
    paths: {
      '/a': {
        description: 'About the path.',
        ...get({
          servers: [{ url: 'https://files.example' }],
          responses: { 200: { description: 'Done', links } },
        }),
      },
      '/user': get({ operationId: 'getUser', summary: 'Get a user' }),
    },
  });
  const [{ about }, ...rest] = site.propsOn('/api/');
  expect(about).toEqual([
    { label: 'Licence: MIT, javascript:go()' },
    { label: 'Terms of service', href: 'https://shop.example/terms' },
  ]);
  expect(rest.find(({ fields }) => fields).fields[0].facts[0].values).toEqual(['eu', 'us']);
  expect(markdownOf(site)).toMatch(
    /About the path.\n\nBase URL: `https:\/\/files.example`.*`buyer`: \[Get a user\]\(<\/api\/operations\/#getUser>\) id: `\$response.body#\/buyer`/s,
  );
});

test('what no page shows is one warning for each kind, at its first line', async () => {
  const site = await compileApiSite({
    'openapi.yaml': `openapi: 3.1.0
info: { title: Shop, version: "1" }
paths:
  /a:
    post:
      parameters: [{ name: Accept, in: header, schema: { type: string } }]
      requestBody:
        content:
          application/xml:
            examples: { one: { externalValue: one.xml } }
            schema:
              xml: { name: a }
              example: { xml: 1 }
              properties: { xml: { xml: { attribute: true } } }
          application/json:
            examples: { two: { description: Empty., value: {} } }
`,
  });
  expect(site.warnings).toEqual(
    matching(
      /^openapi.yaml:6: .*"Accept"/,
      /^openapi.yaml:8: .*only one media type/,
      /^openapi.yaml:10: .*"externalValue"/,
      /^openapi.yaml:12: .*"xml".*first of 2 places/,
      /^openapi.yaml:16: .*example's "description"/,
    ),
  );
});

test('unknown extensions, comments and unused components share one warning', async () => {
  const site = await compileApiSite({
    'openapi.yaml': `openapi: 3.1.0
info: { title: Shop, version: "1", x-team: shop }
tags: [{ name: a, x-displayName: A }]
paths:
  /a:
    get:
      parameters: [{ $ref: '#/components/parameters/Used' }]
      responses: { 200: { description: Done, headers: { x-request-id: { schema: { $comment: Later. } } } } }
components:
  parameters:
    Used: { name: a, in: query, schema: { properties: { x-field: {} }, example: { x-data: 1 } } }
    Spare: { name: b, in: query, schema: {} }
`,
  });
  expect(site.warnings).toEqual(
    matching(/^openapi.yaml:2: .*keys: "x-team", "\$comment"; .*to: "parameters\/Spare"\./),
  );
});

test('in Swagger 2.0, only the shared parts that nothing refers to are warned of', async () => {
  const site = await compileApiSite({
    'openapi.yaml': `swagger: '2.0'
info: { title: Shop, version: "1" }
paths: { /a: { get: { responses: { 200: { $ref: '#/responses/Used' } } } } }
responses:
  Used: { description: Done }
  Spare: { description: Gone }
`,
  });
  expect(site.warnings).toEqual(matching(/^openapi.yaml:6: .*refers to: "responses\/Spare"\./));
});

test('in search, each row of a table in a description is a line', async () => {
  const description =
    'Two\nstates.\n\n| State | Meaning |\n| - | - |\n| `on` | It<br>runs |\n| off | [Idle](https://shop.example) |\n\nThat is all.';
  const lines = 'Two states.\nState · Meaning\non · It runs\noff · Idle\nThat is all.';
  const site = await siteWith({
    info: { title: 'Shop', version: '1', description },
    paths: { '/a': get({ description }) },
  });
  const textOn = (route) => site.pages.get(route).searchRecords.at(-1).text;
  expect([textOn('/api/'), textOn('/api/operations/')]).toEqual([lines, `GET /a ${lines}`]);
});

test('schemas that nothing refers to are on the front page, up to a limit', async () => {
  const spare = Array.from({ length: 202 }, (_, n) => [`Spare${n}`, text]);
  const site = await siteWith({
    paths: { '/a': get({ requestBody: json(ref('Used')) }) },
    components: { schemas: { Used: text, ...Object.fromEntries(spare) } },
  });
  const { fields } = site.propsOn('/api/').find((props) => props.fields);
  expect([fields.length, fields[0].id]).toEqual([200, 'schemas.Spare0']);
  expect(site.warnings).toEqual(matching(/no page shows the 2 from "Spare200" on/));
});

test('OpenAPI 3.2 is read: more methods, nested tags, sequences and whole query strings', async () => {
  const site = await siteWith({
    openapi: '3.2.0',
    tags: [
      { name: 'shop', summary: 'The shop', kind: 'nav' },
      { name: 'orders', summary: 'Orders', parent: 'shop' },
    ],
    paths: {
      '/orders': {
        query: {
          tags: ['orders'],
          parameters: [{ name: 'filter', in: 'querystring', ...json({ properties: { sku: text } }) }],
          responses: {
            200: {
              summary: 'Events',
              content: { 'application/jsonl': { $ref: '#/components/mediaTypes/Events' } },
            },
          },
        },
        additionalOperations: { COPY: { tags: ['orders'], responses: ok } },
      },
    },
    components: {
      schemas: { Event: { properties: { id: text } } },
      mediaTypes: { Events: { itemSchema: ref('Event') } },
      securitySchemes: {
        tv: {
          type: 'oauth2',
          flows: {
            deviceAuthorization: {
              deviceAuthorizationUrl: 'https://shop.example/device',
              tokenUrl: 'https://shop.example/token',
              scopes: {},
            },
          },
        },
      },
    },
  });
  expect([...site.errors, ...site.warnings]).toEqual([]);
  expect(site.pages.get('/api/orders/').data.breadcrumbs.map(({ label }) => label)).toEqual([
    'Shop',
    'The shop',
    'Orders',
  ]);
  expect(markdownOf(site, '/api/orders/')).toMatch(
    /`QUERY \/orders`.*### Query string.*`sku`.*Events\n\n`application\/jsonl`: sequence of object\n\n- `id`.*`COPY \/orders`/s,
  );
  expect(codeOf(site.operations('/api/orders/')[1].samples[0])).toContain('COPY');
  expect(markdownOf(site, '/api/')).toContain('Device authorisation URL: `https://shop.example/device`');
});

test('Swagger 2.0 keeps all of a form field, and examples stay as written', async () => {
  const site = await compileApiSite({
    'openapi.yaml': `swagger: '2.0'
info: { title: Pets, version: "1" }
securityDefinitions: { basic: { type: basic, description: Your login. } }
paths:
  /pets:
    post:
      consumes: [application/x-www-form-urlencoded]
      parameters:
        - { name: size, in: formData, type: string, enum: [s, l], default: s, required: true }
        - { name: ages, in: formData, type: array, items: { type: integer, minimum: 1 } }
      responses:
        200:
          description: Done
          schema: { properties: { example: { type: file } }, example: { type: file } }
          examples: { application/json: { type: file } }
`,
  });
  const { paths, components } = JSON.parse(site.published('/api/openapi.json'));
  const { requestBody, responses } = paths['/pets'].post;
  expect(requestBody).toEqual({
    required: true,
    content: {
      'application/x-www-form-urlencoded': {
        schema: {
          type: 'object',
          required: ['size'],
          properties: {
            size: { type: 'string', enum: ['s', 'l'], default: 's' },
            ages: { type: 'array', items: { type: 'integer', minimum: 1 } },
          },
        },
        encoding: { ages: { style: 'form', explode: false } },
      },
    },
  });
  expect(responses[200].content['application/json']).toEqual({
    example: { type: 'file' },
    schema: { properties: { example: { type: 'string', format: 'binary' } }, example: { type: 'file' } },
  });
  expect(components.securitySchemes.basic.description).toBe('Your login.');
});

test('what looks like a number stays as typed where text is wanted', async () => {
  const site = await compileApiSite({
    'openapi.yaml': `openapi: 3.0.3
info: { title: Shop, version: 1.10 }
paths:
  /a:
    get:
      parameters: [{ name: zip, in: query, example: 01234, schema: { $ref: '#/components/schemas/Zip' } }]
      responses:
        200:
          description: Done
          content:
            application/json:
              example: { zips: [00501], price: 1.10, version: 1.10 }
              schema:
                properties:
                  zips: { type: array, items: { $ref: '#/components/schemas/Zip' } }
                  price: { type: number, maximum: 9.90 }
                  version: { type: string, enum: [1.10, 2, True], default: 1.10 }
components: { schemas: { Zip: { type: string, example: 01234 } } }
`,
  });
  const { info, paths, components } = JSON.parse(site.published('/api/openapi.json'));
  const { parameters, responses } = paths['/a'].get;
  const { example, schema } = responses[200].content['application/json'];
  expect([info.version, parameters[0].example, components.schemas.Zip.example]).toEqual([
    '1.10',
    '01234',
    '01234',
  ]);
  expect(example).toEqual({ zips: ['00501'], price: 1.1, version: '1.10' });
  expect(schema.properties).toMatchObject({
    price: { maximum: 9.9 },
    version: { enum: ['1.10', '2', 'True'], default: '1.10' },
  });
});

test('a JSON file that has a key twice gets a warning at the second', async () => {
  const twice = openapi({ paths: { '/a': get(), '/b': get() } }).replace('"/b"', '"/a"');
  const line = twice.split('\n').findLastIndex((one) => one.includes('"/a"')) + 1;
  const site = await compileApiSite({ 'api.json': twice }, [{ description: 'api.json' }]);
  expect(site.warnings).toEqual(
    matching(new RegExp(`^api.json:${line}: The key "/a" is in this object twice`)),
  );
});

test.each([
  [{ summary: 'An **order** was paid.\n\n- It is sent once.' }, 'An order was paid', /- It is sent once/],
  [{ description: '<p>Returns your orders.</p>' }, 'Returns your orders', /`GET \/a`\n\n###/],
  [
    {
      description:
        'Updates the specified order by setting the values of the parameters that are passed. Or not.',
    },
    'Updates the specified order',
    /that are passed/,
  ],
  [{ operationId: 'getA', description: 'word '.repeat(30) }, 'getA', /word word/],
  [{ summary: 'Get v1.2. Or not.' }, 'Get v1.2. Or not.', /`GET \/a`\n\n###/],
])('%j gets a short title, and loses no text', async (words, title, rest) => {
  const site = await siteWith({ paths: { '/a': get(words) } });
  expect(site.operations()[0].summary).toBe(title);
  expect(markdownOf(site)).toMatch(rest);
});

test('a bare anchor leads to the part of the API that has it, or is a warning', async () => {
  const description = '[a](#errors) [b](#list-users) [c](#getUsers.200) [d](#nothing)';
  const site = await siteWith({
    info: { title: 'Shop', version: '1', description: '# Errors' },
    paths: {
      '/a': get({ description }),
      '/users': get({ tags: ['people'], operationId: 'getUsers', summary: 'List users' }),
    },
  });
  expect(site.operations()[0].description[0].html.match(/(?<=href=")[^"]+/g)).toEqual([
    '/api/#errors',
    '/api/people/#getUsers',
    '/api/people/#getUsers.200',
    '/api/#nothing',
  ]);
  expect([site.errors, site.warnings]).toEqual([[], matching(/"#nothing"/)]);
});

test("a guide's link into the explorer is checked against the operations", async () => {
  const site = await siteWith(
    { paths: { '/a': get({ tags: ['my orders'], operationId: 'list' }) } },
    {
      'docs/guide.md': '[a](/api/#/my%20orders/list)\n[b](/api/#/my%20orders)\n[c](/api/#/my%20orders/lsit)',
    },
  );
  expect(site.errors).toEqual(matching(/^docs\/guide.md:3: .*Did you mean "#\/my orders\/list"/));
});

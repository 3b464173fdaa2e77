import { describe, expect, test } from 'vitest';
import { compileApiSite } from '../../support/apiSite.ts';
import { codeOf, json, ok, openapi } from '../../support/openapi.ts';
import { matching } from '../../support/cli.ts';
import { config } from '../../support/site.ts';

const get = (more) => ({ get: { responses: ok, ...more } });
const shop = openapi({
  tags: [{ name: 'orders', 'x-displayName': 'Orders', description: 'What was bought.' }],
  paths: {
    '/orders': {
      post: {
        operationId: 'createOrder',
        summary: 'Place an order',
        description: 'Charges the *card*.',
        tags: ['orders', 'payments'],
        requestBody: json({ required: ['sku'], properties: { sku: { type: 'string', maxLength: 9 } } }),
        responses: ok,
      },
    },
    '/users': get({ tags: ['users'] }),
  },
});

test('anchors are distinct, and stay as they are when operations are reordered', async () => {
  const paths = [
    ['/a', get({ operationId: 'list' })],
    ['/b', get({ operationId: 'list' })],
    ['/b/', get()],
    ['/c', get({ operationId: 'repos/get one' })],
    ['/d', get({ tags: ['Pet Store/Toys'] })],
    ['/e', get({ tags: ['pet store toys'] })],
  ];
  for (const order of [paths, paths.toReversed()]) {
    const site = await compileApiSite({ 'openapi.yaml': openapi({ paths: Object.fromEntries(order) }) });
    expect(site.warnings).toEqual(matching(/unique `operationId`/));
    expect(Object.fromEntries(site.operations().map(({ path, id }) => [path, id]))).toEqual({
      '/a': 'get-a',
      '/b': 'get-b',
      '/b/': 'get-b-1',
      '/c': 'repos-get-one',
    });
    expect(
      ['/api/pet-store-toys/', '/api/pet-store-toys-1/'].map((route) => site.operations(route)[0].path),
    ).toEqual(['/d', '/e']);
  }
});

test('a description is CommonMark, and its HTML is sanitised', async () => {
  const description = [
    'Use {id} and {1 + 1} at 09:30 with <your key>. <b onclick="go()" id="main">Bold</b><Card />',
    '<script>go()</script><img src="https://shop.example/a.png" onerror="go()"><iframe src="/"></iframe>',
    '[one](javascript:go()) <a href="JaVa&#x09;script:go()">two</a> [three](#operation/list)',
    'import x from "y"',
    '# Limits',
    '```json\n{ "a": 1 }\n```',
  ].join('\n\n');
  const site = await compileApiSite({
    'openapi.yaml': openapi({ paths: { '/a': get({ operationId: 'list', description }) } }),
  });
  const nodes = site.operations()[0].description;
  const content = JSON.stringify(nodes);
  expect(content).toContain('Use {id} and {1 + 1} at 09:30 with &lt;your key&gt;. <b>Bold</b>');
  expect(content).toContain('one two <a href=\\"/api/operations/#list\\">three</a>');
  expect(content).not.toMatch(/go\(\)|script|iframe|"Card"/i);
  expect(nodes.slice(-3)).toMatchObject([
    { children: ['import x from "y"'] },
    { tag: 'Heading', props: { level: 3 } },
    { tag: 'CodeBlock', props: { language: 'json' } },
  ]);
  expect(site.warnings).toEqual([]);
});

test('callbacks, webhooks and deprecation show', async () => {
  const event = {
    post: { requestBody: json({ properties: { id: { type: 'integer', readOnly: true } } }), responses: ok },
  };
  const site = await compileApiSite({
    'openapi.yaml': openapi({
      paths: { '/a': get({ deprecated: true, callbacks: { onPaid: { '{$request.query.url}': event } } }) },
      webhooks: { 'order.paid': event },
    }),
  });
  const request = { bodies: [{ shape: { fields: [{ name: 'id' }] } }] };
  expect(site.operations()).toMatchObject([
    { deprecated: true, callbacks: [{ summary: 'onPaid', path: '{$request.query.url}', request }] },
  ]);
  expect(site.operations('/api/webhooks/')).toMatchObject([
    { kind: 'webhook', path: 'order.paid', request, samples: [{ label: 'Payload' }] },
  ]);
});

test('every kind of security scheme is explained, and goes into the samples', async () => {
  const schemes = {
    token: [
      { type: 'apiKey', in: 'header', name: 'Authorization', 'x-prefix': 'Token ' },
      'API key',
      'Authorization: Token YOUR_TOKEN',
    ],
    query: [{ type: 'apiKey', in: 'query', name: 'key' }, 'API key', '?key=YOUR_API_KEY'],
    cookie: [{ type: 'apiKey', in: 'cookie', name: 'sid' }, 'API key', 'Cookie: sid=YOUR_API_KEY'],
    basic: [{ type: 'http', scheme: 'basic' }, 'HTTP Basic', 'Authorization: Basic YOUR_CREDENTIALS'],
    bearer: [
      { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
      'HTTP Bearer (JWT)',
      'Authorization: Bearer YOUR_TOKEN',
    ],
    oauth: [
      {
        type: 'oauth2',
        flows: {
          clientCredentials: { tokenUrl: 'https://shop.example/token', scopes: { read: 'Read all' } },
        },
      },
      'OAuth 2.0',
      'Bearer YOUR_ACCESS_TOKEN',
    ],
    openId: [
      { type: 'openIdConnect', openIdConnectUrl: 'https://shop.example/id' },
      'OpenID Connect',
      'Bearer YOUR_ACCESS_TOKEN',
    ],
    tls: [{ type: 'mutualTLS' }, 'Client certificate (mutual TLS)', '--cert'],
  };
  const entries = Object.entries(schemes);
  const site = await compileApiSite({
    'openapi.yaml': openapi({
      paths: Object.fromEntries(entries.map(([name]) => [`/${name}`, get({ security: [{ [name]: [] }] })])),
      components: { securitySchemes: Object.fromEntries(entries.map(([name, [scheme]]) => [name, scheme])) },
    }),
  });
  const { fields } = site.propsOn('/api/').find((props) => props.fields);
  expect(fields.map(({ type }) => type)).toEqual(entries.map(([, [, kind]]) => kind));
  expect(site.pages.get('/api/').markdown).toMatch(
    /Token URL: `https:\/\/shop.example\/token`.*`read`.*Read all/s,
  );
  for (const [index, { samples, security }] of site.operations().entries()) {
    expect(codeOf(samples[0])).toContain(entries[index][1][2]);
    expect(security[0][0].href).toBe(`/api/#${fields[index].id}`);
  }
});

test('a page has search records and a Markdown twin', async () => {
  const { pages } = await compileApiSite({ 'openapi.yaml': shop });
  const { searchRecords, markdown } = pages.get('/api/orders/');
  expect(searchRecords).toEqual([
    { text: 'What was bought.' },
    {
      anchor: 'createOrder',
      defines: ['createOrder'],
      heading: 'Place an order',
      text: 'POST /orders Charges the card.',
      keywords: ['sku'],
    },
  ]);
  expect(pages.get('/api/payments/').searchRecords).toHaveLength(1);
  expect(markdown).toMatch(
    /^# Orders\n\nWhat was bought.\n\n## Place an order\n\n`POST \/orders`\n\nCharges the \*card\*.\n/,
  );
  expect(markdown).toContain('- `sku` (string, required): Length: at most 9.');
  expect(markdown).toContain("```bash\ncurl 'https://shop.example/v1/orders'");
});

describe('a layout file', () => {
  const withLayout = (layout) =>
    compileApiSite({ 'openapi.yaml': shop, 'layout.yaml': layout }, [{ layout: 'layout.yaml' }]);

  test('sets title and order, and what it leaves out comes last', async () => {
    const site = await withLayout('title: The shop\ngroups:\n  - title: People\n    resources: [users]');
    expect(JSON.parse(site.published('/api/layout.json'))).toEqual({
      title: 'The shop',
      groups: [
        { title: 'People', resources: ['users'] },
        { title: 'Other', resources: ['orders', 'payments'] },
      ],
    });
    const { breadcrumbs, previous, next } = site.pages.get('/api/orders/').data;
    expect([...breadcrumbs, previous, next].map(({ label }) => label)).toEqual([
      'The shop',
      'Other',
      'Orders',
      'users',
      'payments',
    ]);
  });

  test('fails on a name, a key or a link that matches nothing', async () => {
    const { errors } = await withLayout(
      'titel: x\nintroduction: An order is [here](/api/orders/#create).\ngroups:\n  - resources:\n      - order\n      - users\n      - users',
    );
    expect(errors).toEqual(
      matching(
        /^layout.yaml:1: .*"title"/,
        /^layout.yaml:5: "order" is not a tag.*"orders"/,
        /^layout.yaml:7: .*twice/,
        /^layout.yaml:2: .*no anchor "#create"/,
      ),
    );
  });
});

describe('a site with two APIs', () => {
  const apis = [{ route: 'api/shop' }, { route: '/api/admin/', description: 'admin.yaml' }];
  const withGuide = (guide) =>
    compileApiSite(
      {
        'lectern.config.ts': config({ base: '/help/' }),
        'openapi.yaml': shop,
        'admin.yaml': openapi({ paths: { '/users': get() } }),
        'docs/api/index.md': '# Overview',
        'docs/guide.md': guide,
      },
      apis,
    );

  test('gives them one sidebar, headed by the page above them', async () => {
    const { pages } = await withGuide('');
    for (const route of ['/api/', '/api/admin/operations/'])
      expect(pages.get(route).data.sidebar.items.map(({ href }) => href)).toEqual([
        '/help/api/',
        '/help/api/shop/',
        '/help/api/admin/',
      ]);
    expect(pages.get('/guide/').data.sidebar.name).not.toBe(pages.get('/api/').data.sidebar.name);
  });

  test('lets a guide link to an operation and show its sample, with no code', async () => {
    const { pages, errors } = await withGuide(
      'Call <Operation method="post" path="/orders" /> or <Operation api="admin" method="GET" path="/users">this</Operation>.\n\n<OperationSample method="POST" path="/orders" />\n\n[File](/api/shop/openapi.json) [Field](/api/shop/orders/#createOrder.body.sku)',
    );
    const { data: page, modules } = pages.get('/guide/');
    expect([errors, modules]).toEqual([[], []]);
    expect(page.content[0].html).toMatch(
      /href="\/help\/api\/shop\/orders\/#createOrder".*<code>POST \/orders<\/code>.*href="\/help\/api\/admin\/operations\/#get-users".*>this</,
    );
    expect(page.content[1].children.map(({ props }) => props.label)).toEqual([
      'curl',
      'Python',
      'JavaScript',
    ]);
    expect(page.content[2].html).toContain('href="/help/api/shop/openapi.json"');
  });

  test('fails on a guide that has drifted from the API', async () => {
    const tags = [
      'method="GET" path="/orders"',
      'method="POST" path="/order"',
      'method="GET" path="/users"',
      'api="shp" method="GET" path="/users"',
      'path="/users"',
    ];
    const { errors } = await withGuide(tags.map((props) => `<Operation ${props} />`).join('\n\n'));
    expect(errors).toEqual(
      matching(
        /^docs\/guide.md:1: .*That path has POST/,
        /:3: .*Did you mean "\/orders"/,
        /:5: .*api="shop" or api="admin"/,
        /:7: .*Did you mean "shop"/,
        /:9: .*needs a method/,
      ),
    );
  });
});

test('a typo in the options is named', async () => {
  const { errors } = await compileApiSite({ 'openapi.yaml': shop }, [{ layuot: 'a.yaml', servers: ['x'] }]);
  expect(errors).toEqual(matching(/no option "layuot".*"layout"/, /"servers" must be a list/));
});

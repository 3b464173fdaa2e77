import { describe, expect, test } from 'vitest';
import { compileApiSite } from '../../support/apiSite.ts';
import { matching } from '../../support/cli.ts';
import { json, ok, openapi, ref } from '../../support/openapi.ts';

const range = (length, make) => Array.from({ length }, (_, index) => make(index));
const returning = (schema) => ({ 200: { description: 'Done', ...json(schema) } });
const text = { type: 'string' };
const openBranch = (items) => items.find((item) => item.items)?.items;

const things = (count, tags = ['things']) =>
  Object.fromEntries(
    range(count, (n) => [
      `/things/${n}`,
      {
        get: {
          operationId: `getThing${n}`,
          summary: `Get thing ${n}`,
          tags,
          responses: returning({ properties: { name: text } }),
        },
      },
    ]),
  );

describe('pages for operations', () => {
  test('a resource with over 40 gives each a page, under its own in the sidebar', async () => {
    const site = await compileApiSite({
      'openapi.yaml': openapi({ paths: things(41) }),
      'docs/guide.md': '<Operation method="GET" path="/things/7" />',
    });
    const { data, searchRecords, markdown } = site.pages.get('/api/things/get-thing7/');
    expect(data.breadcrumbs.map(({ label }) => label)).toEqual(['Shop', 'things', 'Get thing 7']);
    expect(data.next.href).toBe('/api/things/get-thing8/');
    expect(searchRecords).toEqual([{ text: 'GET /things/7', keywords: ['name'], defines: ['getThing7'] }]);
    expect(markdown).toMatch(/^# Get thing 7\n\n`GET \/things\/7`/);
    expect(site.pages.get('/guide/').data.content[0].props.href).toBe('/api/things/get-thing7/');
    expect(site.operations('/api/things/')).toEqual([]);
  });

  test('links to the numbered pages and their anchors still pass, and wrong ones do not', async () => {
    const links = [
      '/api/things/#getThing0',
      '/api/things-2/#getThing40.200.body.name',
      '/api/things-2/#getThing40.200.body.nmae',
    ];
    const site = await compileApiSite({
      'openapi.yaml': openapi({ paths: things(41) }),
      'docs/guide.md': links.map((link) => `[a](${link})`).join('\n'),
    });
    expect(site.errors).toEqual(matching(/^docs\/guide.md:3: .*nmae/));
    expect(site.pages.get('/api/things-2/').unlisted).toBe(true);
    expect(site.propsOn('/api/things-2/')[0].operations.at(-1)).toMatchObject({
      id: 'getThing40',
      href: '/api/things/get-thing40/',
    });
  });

  test('a few operations with very many fields get pages too', async () => {
    const properties = Object.fromEntries(range(200, (n) => [`field${n}`, text]));
    const paths = Object.fromEntries(
      range(5, (n) => [`/${n}`, { get: { operationId: `get${n}`, responses: returning({ properties }) } }]),
    );
    const site = await compileApiSite({ 'openapi.yaml': openapi({ paths }) });
    expect(site.operations('/api/operations/get4/')).toHaveLength(1);
  });

  test('the config asks for them by tag, and a second tag only links to them', async () => {
    const files = {
      'openapi.yaml': openapi({ tags: [{ name: 'all' }], paths: things(2, ['things', 'all']) }),
    };
    const { pages } = await compileApiSite(files, [{ operationPages: true }]);
    expect(pages.has('/api/all/get-thing0/')).toBe(false);
    expect(pages.get('/api/things/get-thing0/').data.breadcrumbs[1].label).toBe('things');
    const site = await compileApiSite(files, [{ operationPages: ['things', 'al'] }]);
    expect(site.operations('/api/all/')).toHaveLength(2);
    expect(site.operations('/api/things/get-thing1/')).toHaveLength(1);
    expect(site.errors).toEqual(matching(/"operationPages" names "al".*Did you mean "all"/));
  });
});

test('very many operations with no tag are grouped by path, and their old pages lead on', async () => {
  const paths = Object.fromEntries(
    ['payment_intents', 'customers', 'issuing/cards', 'issuing/disputes'].flatMap((name) =>
      range(12, (n) => [`/v1/${name}${n ? `/{id}/part${n}` : ''}`, { get: { responses: ok } }]),
    ),
  );
  const site = await compileApiSite({ 'openapi.yaml': openapi({ paths }) });
  const { groups } = site.propsOn('/api/').find((props) => props.groups);
  expect(groups[0].resources.map(({ title, href, operations }) => `${title} ${href} ${operations}`)).toEqual([
    'Customers /api/customers/ 12',
    'Issuing cards /api/issuing-cards/ 12',
    'Issuing disputes /api/issuing-disputes/ 12',
    'Payment intents /api/payment-intents/ 12',
  ]);
  expect(site.propsOn('/api/operations-2/')[0].operations[0]).toMatchObject({
    id: 'get-v1-issuing-cards',
    href: '/api/issuing-cards/#get-v1-issuing-cards',
  });
  expect(site.pages.get('/api/operations/').unlisted).toBe(true);
});

test('fields that a page has no room for are files, one for each schema, and links to them are checked', async () => {
  const level = (n) => ({
    properties: {
      ...Object.fromEntries(range(3, (side) => [`side${side}`, ref(`Level${n + 1}`)])),
      note: { ...text, description: `At *level* ${n}.` },
    },
  });
  const schemas = Object.fromEntries([...range(12, (n) => [`Level${n}`, level(n)]), ['Level12', text]]);
  const deepest = `/api/operations/#get.200.body${'.side2'.repeat(11)}`;
  const site = await compileApiSite({
    'openapi.yaml': openapi({
      paths: { '/a': { get: { operationId: 'get', responses: returning(ref('Level0')) } } },
      components: { schemas },
    }),
    'docs/guide.md': `[a](${deepest}.note)\n[b](${deepest}.nope)`,
  });
  expect(site.errors).toEqual(matching(/^docs\/guide.md:2: /));

  const files = await site.finished();
  expect(Object.keys(files).length).toBeLessThan(12);
  let { shape } = site.operations()[0].responses[0].bodies[0];
  const fieldsOf = ({ fields, deferred }) => fields ?? JSON.parse(files[deferred.url]).fields;
  for (let depth = 0; depth < 11; depth++) shape = fieldsOf(shape)[2];
  expect(shape.deferred).toMatchObject({ fields: 4, options: 0 });
  expect(JSON.stringify(fieldsOf(shape)[3].description)).toContain('At <em>level</em> 11.');
});

describe('a resource', () => {
  const order = { properties: { id: text, total: { type: 'integer' } } };
  const withResponses = async (list, one, layout = '') =>
    compileApiSite(
      {
        'layout.yaml': layout,
        'openapi.yaml': openapi({
          paths: {
            '/orders': { get: { operationId: 'list', tags: ['Orders'], responses: returning(list) } },
            '/orders/{id}': {
              delete: { operationId: 'remove', tags: ['Orders'], responses: returning(one) },
            },
            '/carts': { get: { tags: ['Carts'], responses: ok } },
          },
          components: { schemas: { Order: order, ErrorResponse: order } },
        }),
      },
      [{ layout: 'layout.yaml' }],
    );
  const objectOn = (site) => site.propsOn('/api/orders/').find((props) => props.object)?.object;

  test('opens with the object that it returns, also inside a list', async () => {
    const site = await withResponses({ properties: { results: { items: ref('Order') } } }, text);
    expect(objectOn(site)).toMatchObject({
      title: 'The order object',
      shape: { fields: [{ id: 'resource.object.id' }, { name: 'total' }] },
      sample: { language: 'json' },
    });
    expect(site.pages.get('/api/orders/').markdown).toContain('## The order object\n\n- `id` (string)');
    expect(objectOn(await withResponses(ref('ErrorResponse'), ref('ErrorResponse')))).toBeUndefined();
  });

  test('lists its object and its operations in the sidebar, with their methods', async () => {
    const { pages } = await withResponses(text, ref('Order'));
    expect(openBranch(openBranch(pages.get('/api/orders/').data.sidebar.items))).toMatchObject([
      { label: 'The order object', href: '/api/orders/#resource.object' },
      { href: '/api/orders/#list', badge: { label: 'GET', tone: 'success' } },
      { href: '/api/orders/#remove', badge: { label: 'DELETE', tone: 'danger' } },
    ]);
  });

  test.each(['[Orders]', '[Orders, Carts]'])(
    'in a group of its own name with %s is named once',
    async (list) => {
      const { pages } = await withResponses(text, text, `groups: [{ title: Orders, resources: ${list} }]`);
      expect(pages.get('/api/orders/').data.breadcrumbs.map(({ label }) => label)).toEqual([
        'Shop',
        'Orders',
      ]);
    },
  );
});

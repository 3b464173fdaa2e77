import { expect, test } from 'vitest';
import { compileApiSite } from '../../support/apiSite.ts';
import { json, ok, openapi } from '../../support/openapi.ts';

const text = { type: 'string' };
const version = (name, paths) => openapi({ info: { title: 'Shop', version: name }, paths });
const returning = (properties) => ({
  get: { operationId: 'list', responses: { 200: { description: 'Done', ...json({ properties }) } } },
});
const listsIn = (nodes = []) =>
  nodes.flatMap((node) => (node.props?.changes ? [node.props.changes] : listsIn(node.children)));
const listsOn = (site, route = '/api/changelog/') => listsIn(site.pages.get(route).data.content[0].body);

test('each version is compared with the one before, whatever its format', async () => {
  const swagger = {
    swagger: '2.0',
    info: { title: 'Shop', version: '2', unknown: true },
    host: 'shop.example',
    basePath: '/v1',
    schemes: ['https'],
    produces: ['application/json'],
    paths: {
      '/things': {
        get: { responses: { 200: { description: 'Done', schema: { properties: { '<b>': text } } } } },
      },
    },
  };
  const site = await compileApiSite(
    {
      'openapi.yaml': version('3', { '/things': returning({ size: text, weight: text }) }),
      'two.yaml': version('2', { '/things': returning({ '<b>': text }), '/old': { get: { responses: ok } } }),
      'first.json': JSON.stringify(swagger),
    },
    [{ changelog: ['two.yaml', 'first.json'], labels: { changeRemoved: 'Gone.' } }],
  );
  expect([...site.errors, ...site.warnings]).toEqual([]);
  const things = [{ method: 'GET', path: '/things', href: '/api/operations/#list' }];
  const old = [{ method: 'GET', path: '/old' }];
  const [breaking, other, earlier] = listsOn(site);
  expect(breaking).toEqual([
    { title: 'Removed operations', operations: old },
    { names: ['<b>'], title: 'Response 200', text: ['Gone.'], operations: things },
  ]);
  expect(other).toEqual([
    { names: ['size', 'weight'], title: 'Response 200', text: ['Added.'], operations: things },
  ]);
  expect(earlier).toEqual([{ title: 'New operations', operations: old }]);
  expect(
    JSON.parse(site.published('/api/changelog.json')).map((one) => `${one.previous} to ${one.version}`),
  ).toEqual(['2 to 3', 'first to 2']);
});

test('a resource keeps the route, and breaking changes get the page’s room first', async () => {
  const fields = (prefix) =>
    Object.fromEntries(Array.from({ length: 2500 }, (_, index) => [prefix + index, text]));
  const tagged = { get: { tags: ['changelog'], responses: ok } };
  const site = await compileApiSite(
    {
      'openapi.yaml': version('2', { '/things': returning(fields('new')), '/log': tagged }),
      'one.yaml': version('1', { '/things': returning(fields('old')), '/log': tagged }),
    },
    [
      {
        changelog: [
          { description: 'openapi.yaml', version: 'Spring' },
          { description: 'one.yaml', version: 'Launch' },
        ],
      },
    ],
  );
  expect(site.errors).toEqual([]);
  const [breaking, other] = listsOn(site, '/api/api-changelog/');
  const namesIn = (rows) => rows.flatMap(({ names }) => names).length;
  expect(namesIn(breaking)).toBe(2500);
  expect(JSON.stringify(site.pages.get('/api/api-changelog/').data)).toContain(
    `${2500 - namesIn(other)} more changes`,
  );
  const [{ version: current, previous, changes }] = JSON.parse(site.published('/api/changelog.json'));
  expect([current, previous, changes.length]).toEqual(['Spring', 'Launch', 5000]);
});

test.each([
  ['a missing file', ['none.yaml'], '"changelog" names "none.yaml", which is not a file.'],
  ['a path that is not in a list', 'old.yaml', '"changelog" must be a list'],
  ['an unknown key', [{ file: 'old.yaml' }], '"changelog" must be a list'],
  ['bad YAML', ['old.yaml'], 'old.yaml:3: '],
])('%s is an error', async (_, changelog, message) => {
  const files = {
    'openapi.yaml': version('2', { '/things': returning({}) }),
    'old.yaml': 'openapi: 3.1.0\npaths: {}\npaths: {}\n',
  };
  expect((await compileApiSite(files, [{ changelog }])).errors).toEqual([expect.stringContaining(message)]);
});

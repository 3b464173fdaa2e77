import { expect, test } from 'vitest';
import { listOperations } from './operations.ts';
import { outlineOf } from './explorerOutline.ts';

test('the layout orders the tags, the rest follow, and every operation has a link of its own', () => {
  const description = {
    tags: [{ name: 'pets', 'x-displayName': 'Pets' }, { name: 'unused' }],
    paths: {
      '/pets/{id}': {
        get: { tags: ['pets'] },
        put: { tags: ['pets', 'a/b c'], operationId: 'save' },
        post: { tags: ['pets'], operationId: 'save' },
      },
      '/health': { get: { operationId: 'health' } },
    },
  };
  const layout = { groups: [{ title: 'First', resources: ['a/b c', 'unused', 'unknown'] }] };
  const outline = outlineOf(description, listOperations(description), layout).map(({ title, resources }) => [
    title,
    resources.map((resource) => [resource.title, ...resource.entries.map(({ hash }) => hash)]),
  ]);
  expect(outline).toEqual([
    ['First', [['a/b c', '#/a%2Fb%20c/save']]],
    [
      undefined,
      [
        ['Pets', '#/pets/get_pets__id_', '#/pets/save', '#/pets/save_2'],
        ['default', '#/default/health'],
      ],
    ],
  ]);
});

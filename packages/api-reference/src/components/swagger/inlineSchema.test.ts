import { expect, test } from 'vitest';
import { inlineSchema } from './inlineSchema.ts';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });

test('a cycle ends in its name, and each direction has its own fields', () => {
  const Tree = {
    properties: {
      id: { type: 'integer', readOnly: true },
      size: { type: 'integer', nullable: true },
      parent: ref('Tree'),
    },
  };
  expect(inlineSchema({ components: { schemas: { Tree } } }, ref('Tree'), 'request').properties).toEqual({
    size: { type: ['integer', 'null'] },
    parent: { type: 'object', format: 'Tree' },
  });
});

test('thirty schemas that all refer to each other make a small tree', () => {
  const names = Array.from({ length: 30 }, (_, index) => `Schema${index}`);
  const schemas = Object.fromEntries(
    names.map((name) => [
      name,
      { properties: Object.fromEntries(names.map((other) => [other, ref(other)])) },
    ]),
  );
  const tree = inlineSchema({ components: { schemas } }, ref('Schema0'), 'response');
  expect(Object.keys(tree.properties)).toEqual(names);
  expect(JSON.stringify(tree).length).toBeLessThan(100_000);
});

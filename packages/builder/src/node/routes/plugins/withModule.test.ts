import { expect, test } from 'vitest';
import { extraModule } from '../../model/extras.ts';
import { withModule } from './withModule.ts';

const place = { file: 'config.ts', line: 1 };
const convert = (...nodes) => withModule(nodes, '/plugin/parts.js', place);

test('only the components that the theme lacks become slots', () => {
  const { content, modules } = convert({
    tag: 'Zebra',
    props: { a: 1 },
    children: [{ tag: 'Card', children: [{ tag: 'Ant' }, 'text'] }],
  });
  const inner = { tag: 'Card', children: [{ slot: 0 }, 'text'] };
  expect(content).toEqual([
    { module: modules[0].id, body: [{ slot: 1, props: { a: 1 }, children: [inner] }] },
  ]);
  expect(modules[0].code).toContain('import { Ant, Zebra } from "/plugin/parts.js";');
});

test('pages with the same components share a module, and a page with none has none', () => {
  const [a, b] = [{ tag: 'A' }, { tag: 'B' }];
  expect(convert(a, b).modules[0].id).toBe(convert(b, a, a).modules[0].id);
  expect(convert({ tag: 'p' }, { tag: 'Card' }).modules).toEqual([]);
});

test("an extra that the page's Markdown uses is the theme's, and any other is the plugin's", () => {
  const nodes = [{ tag: 'Figure', children: [{ tag: 'Kbd' }] }];
  const { content } = withModule(nodes, '/plugin/parts.js', place, [extraModule('Kbd', place)]);
  expect(content[0].body).toEqual([{ slot: 0, children: [{ tag: 'Kbd' }] }]);
});

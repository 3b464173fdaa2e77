import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import plugin, { importFault } from './lint-rules.mjs';

const SOURCE = 'packages/builder/src';

test.each([
  ['node/routes/a.ts', 'node/model/b.ts'],
  ['node/routes/plugins/a.ts', 'node/routes/b.ts'],
  ['node/render/a.ts', 'client/Screen.tsx'],
  ['node/cli/defaultPlugins.ts', 'plugins/llms/index.ts'],
  ['plugins/blog/pages/a.ts', 'plugins/blog/b.ts'],
  ['plugins/blog/a.ts', 'toolkit.ts'],
  ['plugins/docusaurus/a.ts', 'plugins/index.ts'],
  ['plugins/ask/a.ts', 'search/format.ts'],
  ['plugins/index.ts', 'plugins/blog/index.ts'],
  ['toolkit.ts', 'node/model/problem.ts'],
])('%s may import %s', (from, to) => expect(importFault(from, to)).toBeUndefined());

test.each([
  ['node/model/a.ts', 'node/routes/b.ts', 'node/model comes before node/routes'],
  ['node/cli/main.ts', 'plugins/llms/index.ts', 'The core imports no plugin'],
  ['node/routes/a.ts', 'toolkit.ts', 'The core imports no plugin and no entry'],
  ['node/routes/a.ts', 'search/format.ts', 'The core imports no plugin'],
  ['node/new/a.ts', 'node/model/b.ts', 'Give node/new a place'],
  ['plugins/blog/a.ts', 'node/model/b.ts', 'only public entries'],
  ['plugins/blog/a.ts', 'plugins/llms/index.ts', 'only public entries'],
  ['plugins/blog/a.ts', 'client/App.tsx', 'only public entries'],
  ['plugins/blog/a.ts', 'search/format.ts', 'only public entries'],
  ['client/a.ts', 'node/model/b.ts', 'runs in the browser'],
  ['search/a.ts', 'client/b.ts', 'runs in the browser'],
])('%s may not import %s', (from, to, fault) => expect(importFault(from, to)).toContain(fault));

test('every folder of the core has a place in the order', () => {
  const faults = readdirSync(`${SOURCE}/node`, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => importFault(`node/${name}/a.ts`, 'node/model/b.ts') ?? []);
  expect(faults).toEqual([]);
});

test('the rule resolves relative paths in each kind of import, and leaves packages alone', () => {
  const report = vi.fn();
  const visitors = plugin.rules['folder-order'].create({
    filename: resolve(SOURCE, 'node/model/a.ts'),
    report,
  });
  for (const visit of Object.values(visitors))
    for (const source of [{ value: '../cli/main.ts' }, { value: './b.ts' }, { value: 'zod' }, null])
      visit({ source });
  expect(report.mock.calls.map(([{ node }]) => node.value)).toEqual(Array(5).fill('../cli/main.ts'));
});

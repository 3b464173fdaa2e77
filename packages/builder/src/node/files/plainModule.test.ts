import { describe, expect, test } from 'vitest';
import { runModule } from './loadDataFile.ts';
import { compilePlainModule } from './plainModule.ts';

const FILE = '/site/lectern.config.ts';

describe('a plain module runs without Babel', () => {
  test.each([
    ['export default { a: 1 }', { a: 1 }],
    ['const a = 1\nexport default ({ a })', { a: 1 }],
    ['export default { module: "export default" };', { module: 'export default' }],
    ['export default await Promise.resolve(2)', 2],
    ['export default (function () { return this ?? "strict"; })()', 'strict'],
    ['// import x from "y"\nimport path, { sep as s } from "node:path"\nexport default path.sep === s', true],
  ])('%s', async (source, value) => {
    expect(compilePlainModule(source)).toBeDefined();
    expect(await runModule(source, FILE)).toEqual(value);
  });

  test('and an error has its line', async () => {
    const source = 'import {\r\n  sep,\r\n} from "node:path";\r\n\r\nexport default {\r\n  a: sep.b.c,\r\n};';
    expect(compilePlainModule(source)).toBeDefined();
    await expect(runModule(source, FILE)).rejects.toMatchObject({ problems: [{ line: 6 }] });
  });
});

test.each([
  ['export default 1 as number', 1],
  ['export default new Set<string>(["a"]).size', 1],
  ['import { Unused } from "not-installed";\nexport default 1', 1],
  ['export default sep.length;\nimport { sep } from "node:path";', 1],
  ['import * as path from "node:path";\nexport default path.sep.length', 1],
  ['export const a = 1;\nexport default a', 1],
  ['const module = 1;\nexport default module', 1],
  ['module.exports = 1', 1],
  ['export default import.meta.url.endsWith(".config.ts")', true],
  ['export default function one() {}\none.value = 1', expect.any(Function)],
  ['#!/usr/bin/env node\nexport default 1', 1],
])('Babel compiles %s', async (source, value) => {
  expect(compilePlainModule(source)).toBeUndefined();
  expect(await runModule(source, FILE)).toEqual(value);
});

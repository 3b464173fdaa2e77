import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Problem } from '../../model/problem.ts';
import { readCategoryFile } from './readCategoryFile.ts';

const GUIDES = '{ "label": "Guides" }';

async function read(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'lectern-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const problems: Problem[] = [];
  const { settings } = await readCategoryFile(folder, problems);
  return [
    settings.label,
    ...problems.map(({ kind, file, line, message }) => `${kind} ${basename(file)}:${line}: ${message}`),
  ];
}

test.each(['_category_.JSON', '_Category_.json', '_CATEGORY_.YML', '_category_.Yaml'])(
  '%s is read',
  async (name) => {
    expect(await read({ [name]: GUIDES })).toEqual(['Guides']);
  },
);

test.each(['_category.json', 'category_.yml', '__category__.json', '_category_.json.txt', '_category_.js'])(
  '%s is not read, and gets a warning',
  async (name) => {
    expect(await read({ [name]: GUIDES })).toEqual([
      undefined,
      expect.stringMatching(/^warning .*name is wrong/),
    ]);
  },
);

test('a partial, a data file and a backup get no warning', async () => {
  expect(await read({ '_category_.mdx': '', 'category.json': '' })).toEqual([undefined]);
  expect(await read({ '_category_.json': GUIDES, '_category_.json.bak': '' })).toEqual(['Guides']);
});

test('of two files, the one that is passed over gets a warning', async () => {
  expect(await read({ '_category_.json': GUIDES, '_category_.yml': 'label: Old' })).toEqual([
    'Guides',
    expect.stringMatching(/^warning _category_.yml:1: .*"_category_.json" is/),
  ]);
});

test('a label that YAML cuts short gets a warning', async () => {
  expect(await read({ '_category_.yml': 'position: 1\nlabel: Step #1' })).toEqual([
    'Step',
    expect.stringMatching(/^warning _category_.yml:2: Part of "label" is lost/),
  ]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PUBLISHED, readManifest } from '../../scripts/packages.mjs';
import { exportsOf, parse } from '../support/exports.ts';

const manual = readdirSync('docs', { recursive: true })
  .filter((name) => /\.mdx?$/.test(name))
  .map((name) => readFileSync(join('docs', name), 'utf8'));

// Only code counts, so that the word "part" in a sentence does not document `part`.
const documented = new Set(
  manual
    .flatMap((text) => text.match(/^(`{3,}).*\n[^]*?^\1|`[^`\n]+`/gm) ?? [])
    .flatMap((code) => code.match(/[\w$-]+/g) ?? []),
);

const entries = PUBLISHED.flatMap((folder) => {
  const { name, exports } = readManifest(folder);
  return Object.entries(exports).flatMap(([entry, { 'lectern-source': source }]) =>
    /\.tsx?$/.test(source) ? [[name + entry.slice(1), join(folder, source)]] : [],
  );
});

describe.each(entries)('%s', (_, file) => {
  test('exports only values that are in the manual or marked as internal', () => {
    const unexplained = exportsOf(file).filter(
      ({ name, isType, isInternal }) => !isType && !isInternal && !documented.has(name),
    );
    expect(
      unexplained.map((one) => `${one.name} in ${one.file}`),
      'Describe each in docs/, or add @internal to its doc comment',
    ).toEqual([]);
  });

  test('lists its exports by name', () => {
    const wildcards = parse(file).program.body.filter(({ type }) => type === 'ExportAllDeclaration');
    expect(
      wildcards.map(({ source }) => source.value),
      'Replace "export *" with a list',
    ).toEqual([]);
  });
});

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PUBLISHED, readManifest } from '../../scripts/packages.mjs';
import { rootDependencies } from '../../scripts/root-dependencies.mjs';
import { packInto } from '../../scripts/tarballs.mjs';
import { exportsOf } from '../support/exports.ts';

const destination = mkdtempSync(join(tmpdir(), 'lectern-test-'));
let packed;

beforeAll(() => {
  packed = packInto(destination, PUBLISHED);
}, 60_000);

afterAll(() => rmSync(destination, { recursive: true }));

describe.each(PUBLISHED)('%s', (folder) => {
  const { name, version, exports } = readManifest(folder);
  const tarball = () => new Uint8Array(readFileSync(packed.find((one) => one.name === name).tarball));

  test('exports what it did before', async () => {
    const lines = Object.entries(exports).flatMap(([entry, { 'lectern-source': source }]) => {
      const names = /\.tsx?$/.test(source) ? exportsOf(join(folder, source)) : [];
      return [
        name + entry.slice(1),
        ...names.map((one) => `  ${one.isType ? 'type ' : ''}${one.name}`).sort(),
      ];
    });
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`exports/${name.split('/')[1]}.txt`);
  });

  test('passes publint', async () => {
    const { messages, pkg } = await publint({ pack: { tarball: tarball().buffer }, level: 'warning' });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test('has types that resolve for ES modules, by attw', async () => {
    const analysis = await checkPackage(createPackageFromTarballData(tarball()), {
      excludeEntrypoints: [/\.css$/],
    });
    expect(analysis.types).toEqual({ kind: 'included' });
    const concernsCommonJs = (problem) =>
      ['node10', 'node16-cjs'].includes(problem.resolutionKind ?? problem.resolutionOption);
    expect(analysis.problems.filter((problem) => !concernsCommonJs(problem))).toEqual([]);
  });

  test("ships its licence and README, the root's version, and nothing of the workspace", () => {
    const files = createPackageFromTarballData(tarball());
    const read = (path) => files.readFile(`/node_modules/${name}/${path}`);
    expect(read('LICENSE')).toContain('MIT');
    expect(read('README.md')).toContain(`# ${name}`);
    expect(read('package.json')).not.toMatch(/lectern-source|workspace:/);
    expect(version).toBe(readManifest('.').version);
  });
});

test('the root package asks for what the three need', () => {
  const { dependencies, peerDependencies } = readManifest('.');
  expect(
    { dependencies, peerDependencies },
    'Run node scripts/root-dependencies.mjs, then pnpm install',
  ).toEqual(rootDependencies());
});

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { globSync } from 'tinyglobby';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PUBLISHED, readManifest } from '../../scripts/packages.mjs';
import { rootDependencies } from '../../scripts/root-dependencies.mjs';
import { packInto } from '../../scripts/tarballs.mjs';
import { findImports, packageOf } from '../../scripts/vendor/findImports.mjs';
import { exportsOf } from '../support/exports.ts';

/** Paths, and the modules that the builder gives to its bundler. */
const NOT_A_PACKAGE = /^(\.|lectern:|@(generated|docusaurus|theme|site)\/)/;

/** For each way in which a library gets into a package: by name, through another, as a drawing, or in the shell. */
const SOME_BUNDLED = {
  '@lectern/theme': ['@docsearch/react', 'react-remove-scroll', 'lucide-react'],
  '@lectern/builder': ['mermaid', '@mermaid-js/core', 'micromark', 'simple-icons', 'react-dom'],
  '@lectern/api-reference': ['swagger-ui-react', 'swagger-client', '@redocly/openapi-core', 'lucide-react'],
};

const importsOf = (file) => findImports(file, readFileSync(file, 'utf8')).map(({ specifier }) => specifier);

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

  test('imports only what it declares, in its code and in its public types', () => {
    const { dependencies, peerDependencies } = readManifest(folder);
    const declared = { ...dependencies, ...peerDependencies, [name]: version };
    const types = new Set(Object.values(exports).flatMap(({ types }) => (types ? join(folder, types) : [])));
    for (const file of types)
      for (const specifier of importsOf(file).filter((one) => one.startsWith('.')))
        types.add(join(dirname(file), specifier.replace(/\.[jt]sx?$/, '.d.ts')));
    const code = globSync(`${folder}/dist/**/*.js`, { ignore: '**/{shell,vendor}/**' });
    const undeclared = [...types, ...code].flatMap((file) =>
      importsOf(file)
        .filter((specifier) => !isBuiltin(specifier) && !NOT_A_PACKAGE.test(specifier))
        .map(packageOf)
        .filter((one) => !(one in declared) && !(types.has(file) && `@types/${one}` in declared))
        .map((one) => `${file}: ${one}`),
    );
    expect(undeclared).toEqual([]);
  });

  test('has the licence of each library inside it', () => {
    const files = createPackageFromTarballData(tarball());
    for (const library of SOME_BUNDLED[name] ?? []) {
      const notices = files
        .readFile(`/node_modules/${name}/dist/THIRD-PARTY-NOTICES.txt`)
        .split(/^={80}\n\n/m);
      expect(notices.find((notice) => notice.startsWith(`${library} `))).toMatch(
        /Permission|Apache License|CC0/,
      );
    }
  });
});

test('the root package asks for what the three need', () => {
  const { dependencies, peerDependencies } = readManifest('.');
  expect(
    { dependencies, peerDependencies },
    'Run node scripts/root-dependencies.mjs, then pnpm install',
  ).toEqual(rootDependencies());
});

test('the root package names no tools, which npm would install for each git install', () => {
  expect(readManifest('.').devDependencies, 'List them in pnpm-workspace.yaml').toBeUndefined();
});

// Fills the root package's `dist/` with the three packages, since npm cannot install a subfolder of a git URL.
// In a node_modules of their own they find each other by name, and npm never looks for them on a registry.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { extract } from 'tar';
import { readManifest } from './packages.mjs';
import { packInto } from './tarballs.mjs';

rmSync('dist', { recursive: true, force: true });
const paths = {};

for (const { name, tarball } of packInto('dist')) {
  const folder = `dist/node_modules/${name}`;
  mkdirSync(folder, { recursive: true });
  await extract({ file: tarball, cwd: folder, strip: 1 });
  rmSync(tarball);
  for (const [entry, { types }] of Object.entries(readManifest(folder).exports))
    if (types) paths[name + entry.slice(1)] = [`./node_modules/${name}${types.slice(1)}`];
}

// Node refuses an export that points into a node_modules, so each of the root's entries passes on the builder's.
for (const [entry, { types, default: script }] of Object.entries(readManifest('.').exports)) {
  const source = `export * from '@lectern/builder${entry.slice(1)}';\n`;
  if (types) for (const file of [types, script]) writeFileSync(file, source);
}

// A site extends this, so that an editor finds the packages' types.
const compilerOptions = {
  module: 'preserve',
  target: 'es2023',
  jsx: 'react-jsx',
  strict: true,
  skipLibCheck: true,
  noEmit: true,
  allowImportingTsExtensions: true,
  paths,
};
writeFileSync('dist/tsconfig.json', JSON.stringify({ compilerOptions }, null, 2));

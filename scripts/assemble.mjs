// Fills the root package's `dist/` with the three packages, since npm cannot install a subfolder of a git URL.
// In a node_modules of their own they find each other by name, and npm never looks for them on a registry.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { hooks } from '../.pnpmfile.mjs';
import { PACKAGES, readManifest, writeManifest } from './packages.mjs';

/** Copies what a package's tarball would have. Packing and unpacking it is much slower. */
function copyPackage(from, to) {
  const manifest = hooks.beforePacking(readManifest(from));
  for (const file of globSync([...manifest.files, 'README.md'], { cwd: from, dot: true })) {
    mkdirSync(dirname(join(to, file)), { recursive: true });
    copyFileSync(join(from, file), join(to, file));
  }
  copyFileSync('LICENSE', join(to, 'LICENSE'));
  writeManifest(to, JSON.parse(JSON.stringify(manifest).replaceAll('workspace:*', manifest.version)));
}

rmSync('dist', { recursive: true, force: true });
const paths = {};

for (const folder of PACKAGES) {
  const { name, exports } = readManifest(folder);
  copyPackage(folder, `dist/node_modules/${name}`);
  for (const [entry, { types }] of Object.entries(exports))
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

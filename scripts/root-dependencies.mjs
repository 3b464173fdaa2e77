// The root package ships the three packages inside itself, so it must ask npm for all that they need.
// Run this, then `pnpm install`, after changing a package's dependencies.
import { fileURLToPath } from 'node:url';
import { PACKAGES, readManifest, writeManifest } from './packages.mjs';

function combined(field) {
  const ranges = new Map();
  for (const manifest of PACKAGES.map(readManifest)) {
    for (const [name, range] of Object.entries(manifest[field] ?? {})) {
      if (name.startsWith('@lectern/') || manifest.peerDependenciesMeta?.[name]?.optional) continue;
      if (ranges.has(name) && ranges.get(name) !== range)
        throw new Error(`The packages ask for ${name} as ${ranges.get(name)} and ${range}. Use one range.`);
      ranges.set(name, range);
    }
  }
  return Object.fromEntries([...ranges].sort(([a], [b]) => (a < b ? -1 : 1)));
}

export const rootDependencies = () => ({
  dependencies: combined('dependencies'),
  peerDependencies: combined('peerDependencies'),
});

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeManifest('.', { ...readManifest('.'), ...rootDependencies() });

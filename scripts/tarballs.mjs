// Packs the three built packages, as they would be published.
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { IN_EACH_PACKAGE, PACKAGES, pnpm, readManifest } from './packages.mjs';

/** Gives each package's name and tarball. */
export function packInto(destination) {
  pnpm(`${IN_EACH_PACKAGE} pack --pack-destination "${resolve(destination)}"`, 'pipe');
  return PACKAGES.map((folder) => {
    const { name, version } = readManifest(folder);
    return { name, tarball: join(destination, `${name.slice(1).replace('/', '-')}-${version}.tgz`) };
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  rmSync('tarballs', { recursive: true, force: true });
  for (const { tarball } of packInto('tarballs')) console.log(tarball);
}

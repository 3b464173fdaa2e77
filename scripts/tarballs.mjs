// Packs the built packages, as they would be published.
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inEach, PACKAGES, pnpm, PRESET, readManifest } from './packages.mjs';

/** Gives each package's name and tarball. */
export function packInto(destination, folders = PACKAGES) {
  pnpm(`${inEach(folders)} pack --pack-destination "${resolve(destination)}"`, 'pipe');
  return folders.map((folder) => {
    const { name, version } = readManifest(folder);
    return { name, tarball: join(destination, `${name.slice(1).replace('/', '-')}-${version}.tgz`) };
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  rmSync('tarballs', { recursive: true, force: true });
  // The preset goes in a subfolder, because a site installs `tarballs/*.tgz`.
  const packed = [...packInto('tarballs'), ...packInto('tarballs/storybook', [PRESET])];
  for (const { tarball } of packed) console.log(tarball);
}

// Builds each package whose sources changed since its last build.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { PUBLISHED, readManifest } from './packages.mjs';

// Each digest covers the packages before it too: the builder ships the theme, bundled.
let digest = '';

for (const folder of PUBLISHED) {
  const inputs = globSync([`${folder}/src/**`, `${folder}/*.*`, 'tsconfig.base.json', 'pnpm-lock.yaml'], {
    ignore: ['**/*.test.*', '**/*.md'],
  });
  const hash = createHash('sha256').update(digest);
  for (const file of inputs.sort()) hash.update(file).update(readFileSync(file));
  digest = hash.digest('hex');

  const stamp = `${folder}/dist/.sources`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) continue;
  const { name, scripts } = readManifest(folder);
  console.log(`Building ${name}`);
  rmSync(`${folder}/dist`, { recursive: true, force: true });
  try {
    execSync(scripts.build, { cwd: folder, stdio: 'inherit' });
  } catch {
    process.exit(1);
  }
  writeFileSync(stamp, digest);
}

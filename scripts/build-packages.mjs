// Builds each package whose sources changed since its last build.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { PACKAGES, PUBLISHED, readManifest } from './packages.mjs';
import { mergeModules } from './vendor/mergeModules.mjs';
import { writeNotices } from './vendor/notices.mjs';
import { vendor } from './vendor/vendor.mjs';

const SHARED_INPUTS = ['scripts/vendor/*', 'tsconfig.base.json', 'pnpm-lock.yaml'];

// Each digest covers the packages before it too: the builder ships the theme, bundled.
let digest = '';

for (const folder of process.argv.includes('--no-preset') ? PACKAGES : PUBLISHED) {
  const inputs = globSync([`${folder}/src/**`, `${folder}/*.*`, ...SHARED_INPUTS], {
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
  writeNotices(folder, [...(await vendor(folder)), ...(await mergeModules(folder))]);
  writeFileSync(stamp, digest);
}

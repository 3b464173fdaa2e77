// Builds each package whose sources changed since its last build.
// `--for-install` leaves out what a git install does not need: the Storybook preset, and the type check.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { PACKAGES, PRESET, readManifest } from './packages.mjs';
import { mergeModules } from './vendor/mergeModules.mjs';
import { writeNotices } from './vendor/notices.mjs';
import { vendor } from './vendor/vendor.mjs';

const SHARED_INPUTS = ['scripts/vendor/*', 'tsconfig.base.json', 'pnpm-lock.yaml'];
const forInstall = process.argv.includes('--for-install');

/** A package needs only those of earlier stages, so the packages of one stage are built at the same time. */
const STAGES = [PACKAGES.slice(0, 1), PACKAGES.slice(1), forInstall ? [] : [PRESET]];

/** Says whether a package's command succeeded. */
async function run(command, folder) {
  const env = { ...process.env, PATH: resolve(folder, 'node_modules/.bin') + delimiter + process.env.PATH };
  const [code] = await once(spawn(command, { cwd: folder, env, shell: true, stdio: 'inherit' }), 'close');
  return code === 0;
}

/** Gives a digest of the package's sources and of the `earlier` digests, or nothing if the build failed. */
async function build(folder, earlier) {
  const { name, scripts } = readManifest(folder);
  const command = forInstall ? scripts.build.replace(/\btsc\b/, 'tsc --noCheck') : scripts.build;
  const inputs = globSync([`${folder}/src/**`, `${folder}/*.*`, ...SHARED_INPUTS], {
    ignore: ['**/*.test.*', '**/*.md'],
  });
  const hash = createHash('sha256').update(earlier.join()).update(command);
  for (const file of inputs.sort()) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');

  const stamp = `${folder}/dist/.sources`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return digest;
  console.log(`Building ${name}`);
  rmSync(`${folder}/dist`, { recursive: true, force: true });
  if (!(await run(command, folder))) return undefined;
  writeNotices(folder, [...(await vendor(folder)), ...(await mergeModules(folder))]);
  writeFileSync(stamp, digest);
  return digest;
}

let digests = [];
for (const folders of STAGES) {
  digests = await Promise.all(folders.map((folder) => build(folder, digests)));
  if (digests.includes(undefined)) process.exit(1);
}

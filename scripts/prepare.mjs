// Builds the root package when npm installs it from a git URL, or packs it.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { inEach, PACKAGES, pnpm } from './packages.mjs';

const LOCKFILE = 'pnpm-lock.yaml';
const ROOT_ENTRY = /^ {2}\.:\n {4}dependencies:\n(?: {4}.*\n)+/m;

/**
 * Installs the locked versions of what the build needs, without the root's tools such as Storybook and Playwright.
 * No filter leaves the root out (https://github.com/pnpm/pnpm/issues/7208), so its entry in the lockfile is emptied.
 */
function installForBuild() {
  const locked = readFileSync(LOCKFILE, 'utf8');
  writeFileSync(LOCKFILE, locked.replace(ROOT_ENTRY, '  .: {}\n'));
  try {
    const flags = '--frozen-lockfile --ignore-manifest-check --ignore-scripts';
    pnpm(`${inEach(['scripts', ...PACKAGES])} install ${flags}`);
  } finally {
    writeFileSync(LOCKFILE, locked);
  }
}

// `prepare` also runs after each install of the workspace itself. This variable is not set then.
if (process.env.npm_package_resolved) {
  installForBuild();
  execFileSync(process.execPath, ['scripts/build-packages.mjs', '--for-install'], { stdio: 'inherit' });
  await import('./assemble.mjs');
}

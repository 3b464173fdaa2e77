// Builds the root package when npm installs it from a git URL, or packs it.
import { execFileSync } from 'node:child_process';
import { inEach, PACKAGES, pnpm } from './packages.mjs';

// `prepare` also runs after each install of the workspace itself. This variable is not set then.
if (process.env.npm_package_resolved) {
  // The filter leaves out the root's tools, such as Storybook and Playwright.
  pnpm(`${inEach(['scripts', ...PACKAGES])} install --frozen-lockfile --ignore-scripts`);
  execFileSync(process.execPath, ['scripts/build-packages.mjs', '--for-install'], { stdio: 'inherit' });
  await import('./assemble.mjs');
}

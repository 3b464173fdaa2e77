import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './browser.mjs';

const isDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (!findChromium()) {
  console.log('No Chromium or Chrome found. Installing one for the tests.');
  execSync(
    isDebian && process.getuid?.() === 0
      ? 'apt-get update && apt-get install --yes chromium'
      : 'playwright install chromium',
    { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } },
  );
}

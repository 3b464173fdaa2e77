import { execSync } from 'node:child_process';
import { findChromium, findHeadlessShell } from './browser.mjs';
import { installFromDebian } from './debian.mjs';

if (!findChromium()) {
  console.log('No Chromium or Chrome found. Installing one for the tests.');
  if (!installFromDebian('chromium')) execSync('playwright install chromium', { stdio: 'inherit' });
}

try {
  if (!findHeadlessShell()) installFromDebian('chromium-headless-shell');
} catch {
  console.log('The headless shell could not be installed. The tests use Chromium, which is slower.');
}

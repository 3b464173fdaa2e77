import { execSync } from 'node:child_process';
import { findChromium } from './browser.mjs';
import { installFromDebian } from './debian.mjs';

if (!findChromium()) {
  console.log('No Chromium or Chrome found. Installing one for the tests.');
  if (!installFromDebian('chromium')) execSync('playwright install chromium', { stdio: 'inherit' });
}

import { execSync } from 'node:child_process';
import { findChromium, installFromDebian } from './browser.mjs';

if (!findChromium()) {
  console.log('No Chromium or Chrome found. Installing one for the tests.');
  if (!installFromDebian('chromium')) execSync('playwright install chromium', { stdio: 'inherit' });
}

import { findFirefox, installFromDebian } from './browser.mjs';

if (!findFirefox() && !installFromDebian('firefox-esr')) {
  console.error('The long tests need Firefox. Install it, or set FIREFOX to its program.');
  process.exit(1);
}

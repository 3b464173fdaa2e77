import { findFirefox } from './browser.mjs';
import { installFromDebian } from './debian.mjs';

if (!findFirefox() && !installFromDebian('firefox-esr')) {
  console.error('The long tests need Firefox. Install it, or set FIREFOX to its program.');
  process.exit(1);
}

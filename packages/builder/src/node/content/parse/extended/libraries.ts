import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

// Each is loaded on first use: a site of plain Markdown needs none of them, and the one for maths brings in KaTeX.

export const micromark = (): typeof import('micromark') => require('micromark');

import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

// Each is loaded on first use: a site of plain Markdown needs none of them, and the one for maths brings in KaTeX.

export const micromark = (): typeof import('micromark') => require('micromark');
export const commonmark = (): typeof import('micromark-core-commonmark') =>
  require('micromark-core-commonmark');
export const treeBuilder = (): typeof import('mdast-util-from-markdown') =>
  require('mdast-util-from-markdown');

export const gfmSyntax = (): typeof import('micromark-extension-gfm') => require('micromark-extension-gfm');
export const gfmNodes = (): typeof import('mdast-util-gfm') => require('mdast-util-gfm');

export const directiveSyntax = (): typeof import('micromark-extension-directive') =>
  require('micromark-extension-directive');
export const directiveNodes = (): typeof import('mdast-util-directive') => require('mdast-util-directive');

export const mathSyntax = (): typeof import('micromark-extension-math') =>
  require('micromark-extension-math');
export const mathNodes = (): typeof import('mdast-util-math') => require('mdast-util-math');

export const mdxSyntax = (): typeof import('micromark-extension-mdxjs') =>
  require('micromark-extension-mdxjs');
export const mdxNodes = (): typeof import('mdast-util-mdx') => require('mdast-util-mdx');
export const acorn = (): typeof import('acorn') => require('acorn');
export const acornJsx = (): typeof import('acorn-jsx') => require('acorn-jsx');

export const cjkEmphasis = (): typeof import('micromark-extension-cjk-friendly') =>
  require('micromark-extension-cjk-friendly');
export const cjkStrikethrough = (): typeof import('micromark-extension-cjk-friendly-gfm-strikethrough') =>
  require('micromark-extension-cjk-friendly-gfm-strikethrough');

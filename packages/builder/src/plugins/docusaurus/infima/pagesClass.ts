import type { Plugin } from 'postcss';
import { OWN_PAGE } from './names.ts';

const PAGES_CLASS = /\.plugin-pages(?![\w-])|\[class[*~]=["']?plugin-pages["']?\]/g;

/** Docusaurus gives `<html>` the class `plugin-pages` on a site's own pages. A rule that asks for it applies to React pages. */
export const pagesClass: Plugin = {
  postcssPlugin: 'lectern-pages-class',
  OnceExit(root) {
    root.walkRules(/plugin-pages/, (rule) => {
      rule.selector = rule.selector.replace(PAGES_CLASS, `:where(:root):has(.${OWN_PAGE})`);
    });
  },
};

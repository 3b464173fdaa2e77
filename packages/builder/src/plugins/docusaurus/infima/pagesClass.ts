import type { Plugin } from 'postcss';
import { OWN_PAGE } from './names.ts';

const PAGES_CLASS = /\.plugin-pages(?![\w-])|\[class[*~]=["']?plugin-pages["']?\]/g;

/** Makes rules for `.plugin-pages` apply to React pages. Docusaurus sets that class on `<html>` there. */
export const pagesClass: Plugin = {
  postcssPlugin: 'lectern-pages-class',
  OnceExit(root) {
    root.walkRules(/plugin-pages/, (rule) => {
      rule.selector = rule.selector.replace(PAGES_CLASS, `:where(:root):has(.${OWN_PAGE})`);
    });
  },
};

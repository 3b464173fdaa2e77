import type { Plugin } from 'postcss';

/** Inside the first of the theme's layers, so that it is the weakest whenever it is declared. */
const LAYER = 'lectern.tokens.reset';

/** Tailwind's reset would win over all of the theme, whose rules are in layers. This runs before Tailwind, and puts it below them. */
export const resetBelowTheme: Plugin = {
  postcssPlugin: 'lectern-tailwind-reset',
  Once(root, { AtRule }) {
    root.walkAtRules('tailwind', (rule) => {
      if (rule.params === 'base' && rule.parent === root)
        rule.replaceWith(
          new AtRule({ name: 'layer', params: LAYER, source: rule.source }).append(rule.clone()),
        );
    });
  },
  // Tailwind 4 leaves it in a layer of its own.
  OnceExit(root) {
    if (root.some((node) => node.type === 'comment' && node.text.includes('tailwindcss v4')))
      root.walkAtRules('layer', (rule) => {
        if (rule.params === 'base' && rule.nodes) rule.params = LAYER;
      });
  },
};

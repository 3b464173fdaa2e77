import type { Plugin } from 'postcss';
import { OWN_PAGE } from './names.ts';

const INHERITED = /^(font-family|line-height|color)$/;

/** Infima styles the text on a page's own element, which would hide what the site's CSS sets on `body`. This repeats it there. */
export const bodyTextInOwnPages: Plugin = {
  postcssPlugin: 'lectern-body-text',
  OnceExit(root) {
    root.walkRules(/\bbody\b/, (rule) => {
      // The theme's own rules are in layers.
      if (rule.parent !== root) return;
      const bodies = rule.selectors.filter((selector) => /(^|[\s>])body$/.test(selector));
      const nodes = rule.nodes.filter((node) => node.type === 'decl' && INHERITED.test(node.prop));
      if (bodies.length === 0 || nodes.length === 0) return;
      const selectors = bodies.map((selector) => `${selector} :where(.${OWN_PAGE})`);
      rule.cloneAfter({ selectors, nodes: [] }).append(nodes.map((node) => node.clone()));
    });
  },
};

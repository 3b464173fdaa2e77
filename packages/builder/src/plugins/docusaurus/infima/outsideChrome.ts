import type { Plugin } from 'postcss';

const CHROME = 'announcement-bar navbar dropdown mobile-menu sidebar breadcrumbs toc footer'.split(' ');
const NOT_IN_CHROME = `:where(:not(${CHROME.map((name) => `.lectern-${name} *`).join(',')}))`;

/** Tags alone, which end in one that the chrome is made of, such as `a:hover` or `ul li`. */
const BY_TAG = /^((?:[a-z\d]+[\s>]+)*(?:a|button|ul|ol|li))((?::[a-z-]+)?)$/;

/**
 * In Docusaurus, a site's rule for `a` loses to the classes of the navbar, sidebar and footer. Here it would win, as the
 * theme's rules are in layers, so this keeps it out of them.
 */
export const tagRulesOutsideChrome: Plugin = {
  postcssPlugin: 'lectern-tag-rules',
  OnceExit(root) {
    root.each((rule) => {
      if (rule.type === 'rule' && rule.selectors.some((selector) => BY_TAG.test(selector)))
        rule.selectors = rule.selectors.map((selector) => selector.replace(BY_TAG, `$1${NOT_IN_CHROME}$2`));
    });
  },
};

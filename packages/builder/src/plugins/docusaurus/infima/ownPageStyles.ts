import { OWN_PAGE } from './names.ts';
import { isForDocument, readInfima, withoutEmptyRules } from './readInfima.ts';

const PAGE = `.${OWN_PAGE}`;
const IN_PAGE = `:where(${PAGE})`;

/** What Docusaurus's theme adds to Infima around a page, and room for the page to span the window. */
const FRAME = [
  // On the page's own element, the background would cover what has a negative z-index.
  `html:where(:has(${PAGE})){background:var(--ifm-background-color)}`,
  `body:where(:has(${PAGE})),${IN_PAGE}{background:none}`,
  `:has(>.lectern-main>${PAGE}){max-inline-size:none}`,
  `.lectern-main:has(>${PAGE}){display:flex;padding:0}`,
  `${IN_PAGE}{display:flex;flex:1;flex-direction:column;min-inline-size:0;overflow-wrap:break-word}`,
  `${IN_PAGE} :where(.lectern-block:not(.lectern-block *)){margin-block-end:var(--ifm-leading)}`,
  `:root:where(:has(${PAGE})){--ifm-navbar-height:var(--lectern-size-navbar)}`,
].join('');

/** `:where()` adds no weight, so each rule wins or loses against the site's own as it does in Docusaurus. */
function scoped(selector: string): string[] {
  if (selector === '*' || selector === 'body') return [];
  if (selector === 'html') return [IN_PAGE];
  if (isForDocument(selector)) return [`${selector}:where(:has(${PAGE}))`];
  // A code block is the theme's, wherever it is.
  if (/\b(pre|code)$/.test(selector)) return [`${IN_PAGE} ${selector}:where(:not(.lectern-code-block *))`];
  return [`${IN_PAGE} ${selector}`];
}

/** The whole of Infima, changed to apply only to a site's own React page. */
export function ownPageStyles(direction: 'ltr' | 'rtl'): string {
  const root = readInfima(direction);
  root.walkRules((rule) => {
    const selectors = rule.selectors.flatMap(scoped);
    if (selectors.length > 0) rule.selectors = selectors;
    else rule.remove();
  });
  return `/*! Infima. Copyright (c) Facebook, Inc. and its affiliates. MIT licence. */${withoutEmptyRules(root)}${FRAME}`;
}

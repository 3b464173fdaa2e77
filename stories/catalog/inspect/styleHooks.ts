import { lightColors, scales, variableName } from '@lectern/theme/design';

export interface StyleHooks {
  tokens: { name: string; value: string }[];
  classes: string[];
}

const TOKENS = Object.entries({ color: lightColors, shadow: { floating: '' }, ...scales }).flatMap(
  ([group, tokens]) => Object.keys(tokens).map((name) => variableName(group, name)),
);

/** Pseudo-elements, and the states that a part is not in just now. */
const STATE = /::[\w-]+|:(hover|active|disabled|focus[\w-]*)|\[(data-(?!theme)|aria-|open)[^\]]*\]/g;

function* styleRules(rules: CSSRuleList): Generator<CSSStyleRule> {
  for (const rule of rules) {
    if ('selectorText' in rule) yield rule as CSSStyleRule;
    else if ('cssRules' in rule) yield* styleRules((rule as CSSGroupingRule).cssRules);
  }
}

function appliesWithin(root: Element, selector: string): boolean {
  return [selector, selector.replace(STATE, ':is(*)')].some(
    (one) => root.matches(one) || root.querySelector(one),
  );
}

/** The tokens in the rules that style a component in any of its states, and its stable class names. */
export function styleHooksOf(root: Element, view: Window): StyleHooks {
  const rules = [...view.document.styleSheets]
    .flatMap((sheet) => [...styleRules(sheet.cssRules)])
    .filter(({ selectorText, cssText }) => selectorText.includes('.') && cssText.includes('var(--lectern'))
    .filter(({ selectorText }) => appliesWithin(root, selectorText));
  const used = new Set(rules.flatMap(({ cssText }) => cssText.match(/(?<=var\()--lectern[\w-]+/g) ?? []));
  const style = view.getComputedStyle(root);
  const classes = [root, ...root.querySelectorAll('*')].flatMap(({ classList }) => [...classList]);
  return {
    tokens: TOKENS.filter((name) => used.has(name)).map((name) => ({
      name,
      value: style.getPropertyValue(name),
    })),
    classes: [...new Set(classes)].filter((name) => name.startsWith('lectern-')),
  };
}

import { createRequire } from 'node:module';
import { parse, type Root, type Rule } from 'postcss';
import { readText } from '../../../toolkit.ts';

const DARK = 'html[data-theme=dark]';

export const isForDocument = (selector: string) => /^(:root|html[[:]\S+)$/.test(selector);

/** Infima, the style sheet of Docusaurus, as a tree. */
export function readInfima(direction: 'ltr' | 'rtl'): Root {
  const name = direction === 'rtl' ? 'default-rtl' : 'default';
  const root = parse(
    readText(createRequire(import.meta.url).resolve(`infima/dist/css/default/${name}.min.css`)),
  );
  const darkRules = root.nodes.filter((node): node is Rule => node.type === 'rule' && node.selector === DARK);
  // Without JavaScript nothing sets the attribute, and the theme follows the device.
  for (const rule of darkRules)
    root.append(
      parse(
        `@media (prefers-color-scheme:dark){${rule.clone({ selector: 'html:not([data-theme])' }).toString()}}`,
      ),
    );
  return root;
}

export function withoutEmptyRules(root: Root): string {
  root.walkRules((rule) => void (rule.nodes.length === 0 && rule.remove()));
  root.walkAtRules((rule) => void (rule.nodes?.length === 0 && rule.remove()));
  return root.toString();
}

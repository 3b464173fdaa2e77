import type { JsonObject } from '@lectern/theme/model';
import type { Element, RootContent } from 'hast';
import { withPlainPaths } from '../../../plugins/docusaurus/syntax.ts';
import type { Place } from '../../model/problem.ts';
import type { MdxJsxFlowElementHast, MdxJsxTextElementHast } from '../parse/parser.ts';
import type { Scope } from './context.ts';
import { knownValue } from './expressions.ts';
import { BUILT_INS } from './imports.ts';

const PATH_PROPS = new Set(['href', 'to', 'src', 'srcDark', 'sources', 'poster']);

/** A tag as written, in HTML or JSX. */
export interface Tag {
  name: string;
  literals: JsonObject;
  /** The attributes that need code, as JSX. */
  dynamic: string[];
  children: RootContent[];
  place: Place;
}

export function fromHtml({ tagName, properties, children }: Element, place: Place): Tag {
  return { name: tagName, literals: properties, dynamic: [], children, place };
}

export function fromJsx(
  node: MdxJsxFlowElementHast | MdxJsxTextElementHast,
  name: string,
  place: Place,
  scope: Scope,
): Tag {
  const tag: Tag = { name, literals: {}, dynamic: [], children: node.children, place };
  for (const attribute of node.attributes) {
    if (attribute.type === 'mdxJsxExpressionAttribute') tag.dynamic.push(`{${attribute.value}\n}`);
    else if (typeof attribute.value === 'object' && attribute.value) {
      const { value: code } = attribute.value;
      const takesPath = PATH_PROPS.has(attribute.name) && !isOwnComponent(name, scope);
      const known = knownValue(takesPath ? withPlainPaths(code) : code, scope);
      if (known) tag.literals[attribute.name] = known.value;
      else tag.dynamic.push(`${attribute.name}={${code}\n}`);
    } else tag.literals[attribute.name] = attribute.value ?? true;
  }
  return tag;
}

/** Whether a tag is a component that the page or the site brings, which is passed its props as they are. */
export function isOwnComponent(name: string, { document: { declarations }, page }: Scope): boolean {
  const [root = ''] = name.split('.');
  const isSiteWide =
    page.config.siteComponents.has(root) && !declarations.builtIns.has(root) && !BUILT_INS.has(root);
  return /^[A-Z]|\./.test(name) && (declarations.names.has(root) || isSiteWide);
}

import type { JsonObject } from '@lectern/theme/model';
import type { Element, RootContent } from 'hast';
import { isExternal } from '@lectern/theme/model';
import { BUILT_INS } from '../../model/builtIns.ts';
import type { Place } from '../../model/problem.ts';
import type { MdxJsxFlowElementHast, MdxJsxTextElementHast } from '../parse/parser.ts';
import { applyEdits, pathCalls } from './calls.ts';
import type { Scope } from './context.ts';
import { knownValue } from './expressions.ts';
import { asProgram, parseScript } from './script.ts';

const PATH_PROPS = new Set(['href', 'to', 'src', 'srcDark', 'sources', 'poster', 'captions']);

/** A tag as written, in HTML or JSX. */
export interface Tag {
  name: string;
  literals: JsonObject;
  /** The attributes that need code, as JSX. */
  dynamic: string[];
  children: RootContent[];
  place: Place;
  /** It comes from Markdown's own syntax, or from a plugin that works on that. */
  isMarkdown?: boolean;
  /** A path in it was worked out from code, such as `require('./a.png')`. */
  hasComputedPath?: boolean;
}

export function fromHtml(
  { tagName, properties, children, position }: Element,
  place: Place,
  scope: Scope,
): Tag {
  const isMarkdown = scope.document.source.body[position?.start.offset ?? -1] !== '<';
  return { name: tagName, literals: properties, dynamic: [], children, place, isMarkdown };
}

/** An expression with `require('./a.png').default` and the calls of URL helpers as plain paths, which the link check can follow. */
function withPlainPaths(expression: string, place: Place, { document: { declarations } }: Scope): string {
  if (!expression.includes('(')) return expression;
  const code = asProgram(expression);
  const edits = pathCalls(parseScript(code, place).program).flatMap(({ callee, path, start, end }) => {
    const isFile = callee === 'require' && !declarations.locate(path).endsWith('?raw');
    const isUrl = declarations.urlHelpers.has(callee) && !isExternal(path);
    return isFile || isUrl
      ? { start, end, text: JSON.stringify(isUrl ? path.replace(/^\/?/, '/') : path) }
      : [];
  });
  return applyEdits(code, edits, { start: 1, end: 1 + expression.length });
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
      const known = knownValue(takesPath ? withPlainPaths(code, place, scope) : code, scope);
      tag.hasComputedPath ||= takesPath && code.includes('(');
      if (known) tag.literals[attribute.name] = known.value;
      else tag.dynamic.push(`${attribute.name}={${code}\n}`);
    } else tag.literals[attribute.name] = attribute.value ?? true;
  }
  return tag;
}

/** Whether a tag is a component that the page or the site brings, which is passed its props as they are. */
export function isOwnComponent(name: string, { document: { declarations }, page }: Scope): boolean {
  const [root = ''] = name.split('.');
  const { siteComponents, conventions } = page.site.config;
  const isBuiltIn = BUILT_INS.has(root) && !conventions.replaceableComponents?.includes(root);
  const isSiteWide = siteComponents.has(root) && !declarations.builtIns.has(root) && !isBuiltIn;
  return /^[A-Z]|\./.test(name) && (declarations.names.has(root) || isSiteWide);
}

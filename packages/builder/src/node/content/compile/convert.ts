import type { ContentNode, ContentScope, JsonObject, PluginComponent } from '@lectern/theme/model';
import type { Element, RootContent } from 'hast';
import { observed } from '../../files/observations.ts';
import { BUILT_INS } from '../../model/builtIns.ts';
import { EXTRAS } from '../../model/extras.ts';
import { InputError, problemsOf } from '../../model/problem.ts';
import { suggest } from '../../model/suggest.ts';
import { withEmoji } from '../emoji.ts';
import { MAX_NESTING, tooDeep } from '../parse/depth.ts';
import { checkExtra } from './checkExtra.ts';
import type { PageContext, Scope } from './context.ts';
import { applyRules } from './elements.ts';
import { convertExpression } from './expressions.ts';
import { fenceNode, mathNode } from './fences.ts';
import { FOOTNOTES_ID } from './footnotes.ts';
import { htmlProps } from './htmlProps.ts';
import type { Document } from './loadDocument.ts';
import { fixNesting, tidy } from './nesting.ts';
import { Slots } from './pageModule.ts';
import { fromHtml, fromJsx, isOwnComponent, type Tag } from './tags.ts';
import { INLINE_MATH } from './toHast.ts';

const MAX_PARTIAL_USES = 2000;

/** The usual props of `<TOCInline>` and `<DocCardList>`. The build knows their values, so they need no code. */
const IMPLIED_PROPS = /^(toc=\{\s*toc|items=\{\s*useCurrentSidebarCategory\(\)\.items)\s*\}$/;

/** Whether the page chooses what a list shows, as in `<TOCInline toc={toc.slice(1)} />`. */
const isListFromCode = (builtIn: string, { dynamic, literals }: Tag) =>
  (builtIn === 'TOCInline' || builtIn === 'DocCardList') &&
  ('toc' in literals || 'items' in literals || !dynamic.every((prop) => IMPLIED_PROPS.test(prop)));

/** A page or partial as content. It is wrapped in a scope of its own only if it needs code, or `isModule` is set. */
export function convertDocument(
  document: Document,
  page: PageContext,
  props: JsonObject = {},
  isModule = false,
): ContentNode[] | ContentScope {
  const slots = new Slots(document, page.site.config.siteComponents);
  page.problems.push(...document.source.problems);
  const body = tidy(
    convertAll(document.tree.children, { document, page, slots, props, inSvg: false, depth: 0 }),
  );
  if (!slots.isNeeded && !isModule) return body;
  const module = slots.toModule();
  page.modules.set(module.id, module);
  return { module: module.id, body };
}

function convertAll(nodes: RootContent[], scope: Scope): ContentNode[] {
  const converted: ContentNode[] = [];
  for (const node of nodes) {
    if (node.type === 'text') converted.push(scope.asTyped ? node.value : withEmoji(node.value));
    else {
      try {
        converted.push(...convert(node, scope));
      } catch (error) {
        if (scope.page.partialsUsed > MAX_PARTIAL_USES) throw error;
        scope.page.problems.push(...problemsOf(error));
      }
    }
  }
  return converted;
}

const isUnderscored = ({ tagName, position }: Element, { document }: Scope) =>
  tagName === 'strong' && document.source.body[position?.start.offset ?? -1] === '_';

function convert(node: RootContent, scope: Scope): ContentNode[] {
  const place = { file: scope.document.source.file, line: node.position?.start.line ?? 1 };
  switch (node.type) {
    case 'element':
      // Markdown reads `__init__.py` and `__tests__/` as bold text.
      if (scope.inFileTree && isUnderscored(node, scope))
        return ['__', ...convertAll(node.children, scope), '__'];
      return convertTag(fromHtml(node, place, scope), scope);
    case 'mdxJsxFlowElement':
    case 'mdxJsxTextElement':
      return node.name
        ? convertTag(fromJsx(node, node.name, place, scope), scope)
        : convertAll(node.children, scope);
    case 'mdxFlowExpression':
    case 'mdxTextExpression':
      return convertExpression(node.value, node.type === 'mdxFlowExpression', place, scope);
    case 'code':
      return [
        node.lang === INLINE_MATH
          ? mathNode(node.value, false, place, scope.slots)
          : fenceNode(node.value, `${node.lang ?? ''} ${node.meta ?? ''}`, place, scope),
      ];
    default:
      return [];
  }
}

function convertTag(tag: Tag, scope: Scope): ContentNode[] {
  const { name, place } = tag;
  const { declarations, partials } = scope.document;
  const partial = partials.get(name);
  if (partial) return convertPartial(tag, partial, scope);
  const { missing } = declarations;
  if (missing.size > 0 && missing.has(name.replace(/\..*/, ''))) return convertAll(tag.children, scope);

  const isComponent = /^[A-Z]|\./.test(name);
  const builtIn = declarations.builtIns.get(name)?.component ?? name;
  if (isComponent && (isOwnComponent(name, scope) || isListFromCode(builtIn, tag))) {
    const slot = scope.slots.add(`<${name} ${tag.dynamic.join(' ')} />`, place.line);
    return [{ slot, props: tag.literals, children: tidy(convertAll(tag.children, scope)) }];
  }
  const expand = scope.page.site.plugins.components.get(name);
  if (expand) return expandTag(tag, expand, scope);
  if (isComponent && !BUILT_INS.has(builtIn) && !EXTRAS.has(builtIn)) {
    const known = [
      ...BUILT_INS,
      ...EXTRAS.keys(),
      ...scope.page.site.plugins.components.keys(),
      ...scope.page.site.config.siteComponents.keys(),
      ...declarations.names,
      ...partials.keys(),
    ];
    const advice = suggest(name, known, 'Import it, or write "\\<" to show the "<" as text.');
    scope.page.problems.push({
      ...place,
      message: `<${name}> is not a known component. ${advice}`,
    });
    return convertAll(tag.children, scope);
  }

  // Raw HTML is nested only now, so the parser has not counted its levels.
  if (scope.depth > MAX_NESTING) throw tooDeep(place.file, place.line);
  if (isComponent) checkExtra(tag);

  const inSvg = scope.inSvg || name === 'svg';
  const warn = (message: string) => scope.page.problems.push({ ...place, message, kind: 'warning' });
  const props = isComponent ? tag.literals : htmlProps(name, tag.literals, inSvg, warn);
  const { document, page, slots } = scope;
  // The fields are listed one by one, because `...scope` for each element would take 5% of a build's time.
  const children = convertAll(tag.children, {
    document,
    page,
    slots,
    props: scope.props,
    inSvg,
    inFileTree: scope.inFileTree || builtIn === 'FileTree',
    depth: scope.depth + 1,
    asTyped: scope.asTyped || /^(code|pre|kbd|script|style|CodeBlock|FileTree|Kbd|h[1-6])$/.test(builtIn),
  });
  const isRawHtml = !isComponent && !tag.isMarkdown && !tag.hasComputedPath;
  // A Markdown heading stays in the table of contents, whatever attributes a plugin has given it.
  const level = tag.isMarkdown && props.id !== FOOTNOTES_ID && /^h([1-6])$/.exec(name)?.[1];
  const draft = level
    ? { tag: 'Heading', props: { ...props, level }, children }
    : { tag: builtIn, props, children };
  const element = applyRules(draft, place, isRawHtml ? { ...page, links: page.links.forRawHtml() } : page);
  if (Array.isArray(element)) {
    if (!tag.dynamic.every((prop) => IMPLIED_PROPS.test(prop)))
      warn(`<${name}> is rendered when the site is built, so its props in braces are ignored.`);
    return element;
  }
  const nodes = fixNesting(element);
  if (tag.dynamic.length === 0) return nodes;

  const { tag: finalName, html, ...rest } = element;
  const slot = scope.slots.add(`<${finalName} ${tag.dynamic.join(' ')} />`, place.line);
  return [{ ...rest, slot, ...(html !== undefined && { children: [html] }) }];
}

function expandTag(tag: Tag, expand: PluginComponent, scope: Scope): ContentNode[] {
  const { name, literals: props, place } = tag;
  if (tag.dynamic.length > 0)
    throw new InputError({
      ...place,
      message: `<${name}> is rendered when the site is built. Give it plain values, not code.`,
    });
  const children = tidy(convertAll(tag.children, scope));
  observed('unknown', name, null);
  return expand({ props, children, place, report: (problem) => void scope.page.problems.push(problem) });
}

function convertPartial(tag: Tag, partial: Document, scope: Scope): ContentNode[] {
  if (++scope.page.partialsUsed > MAX_PARTIAL_USES) {
    throw new InputError({
      ...tag.place,
      message: `One page may use partials at most ${MAX_PARTIAL_USES} times. Split it.`,
    });
  }
  const content = convertDocument(partial, scope.page, tag.literals);
  if (Array.isArray(content)) return content;
  const children = tidy(convertAll(tag.children, scope));
  return [
    {
      ...content,
      props: tag.literals,
      propsSlot:
        tag.dynamic.length > 0
          ? scope.slots.add(`<div ${tag.dynamic.join(' ')} />`, tag.place.line)
          : undefined,
      children: children.length > 0 ? children : undefined,
    },
  ];
}

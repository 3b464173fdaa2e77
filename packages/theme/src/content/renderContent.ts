import {
  cloneElement,
  createElement,
  Fragment,
  isValidElement,
  type ElementType,
  type ReactNode,
} from 'react';
import type { ContentElement, ContentNode, ContentScope, ContentSlot } from '../model/index.ts';

type Props = Record<string, unknown>;

export type ContentComponents = Record<string, ElementType>;

/** The code of one page or partial. */
export interface ContentModule {
  lecternSlots: (props: Props) => ReactNode[];
  /** A layout around the content, as in MDX. */
  default?: ElementType;
  /** What draws these tags within the scope, in place of the HTML element or the theme's component. */
  lecternTags?: ReadonlyMap<string, ElementType>;
  /** More content components, for the whole page. */
  lecternComponents?: ContentComponents;
}

interface ContentResources {
  components: ContentComponents;
  modules: Record<string, ContentModule>;
}

interface Context extends ContentResources {
  slots: ReactNode[];
  tags?: ContentModule['lecternTags'];
}

/** Turns a content tree into React elements. It is the one renderer, on the server and in the browser. */
export function renderContent(nodes: ContentNode[], resources: ContentResources): ReactNode {
  return renderFragment(nodes, { ...resources, slots: [] });
}

function renderFragment(nodes: ContentNode[], context: Context): ReactNode {
  return createElement(Fragment, null, ...renderAll(nodes, context));
}

function renderAll(nodes: ContentNode[] | undefined, context: Context): ReactNode[] {
  return (nodes ?? []).map((node) => {
    if (typeof node === 'string') return node;
    if ('tag' in node) return renderElement(node, context);
    return 'slot' in node ? renderSlot(node, context) : renderScope(node, context);
  });
}

function propsOf(node: ContentElement | ContentSlot, context: Context): Props {
  const props: Props = { ...node.props };
  for (const [name, nodes] of Object.entries(node.nodeProps ?? {}))
    props[name] = renderFragment(nodes, context);
  return props;
}

function renderElement(node: ContentElement, context: Context): ReactNode {
  const props = propsOf(node, context);
  if (node.html !== undefined) props.dangerouslySetInnerHTML = { __html: node.html };
  const type =
    context.tags?.get(node.tag) ?? (/^[A-Z]/.test(node.tag) ? context.components[node.tag] : node.tag);
  if (!type) throw new Error(`<${node.tag}> is not a content component.`);
  return createElement(type, props, ...renderAll(node.children, context));
}

function renderSlot(node: ContentSlot, context: Context): ReactNode {
  const value = context.slots[node.slot];
  return isValidElement(value)
    ? cloneElement(value, propsOf(node, context), ...renderAll(node.children, context))
    : value;
}

function renderScope(node: ContentScope, context: Context): ReactNode {
  const carrier = context.slots[node.propsSlot ?? -1];
  const props: Props = { ...(isValidElement<Props>(carrier) && carrier.props), ...node.props };
  if (node.children) props.children = renderFragment(node.children, context);
  return createElement(Scope, { node, props, context });
}

// A component of its own, so that a page's expressions may call hooks.
function Scope({ node, props, context }: { node: ContentScope; props: Props; context: Context }): ReactNode {
  const module = context.modules[node.module];
  if (!module) throw new Error(`The content module "${node.module}" is not loaded.`);
  const slots = module.lecternSlots(props);
  const body = renderFragment(node.body, { ...context, slots, tags: module.lecternTags ?? context.tags });
  return module.default ? createElement(module.default, props, body) : body;
}

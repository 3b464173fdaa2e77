import type { ContentElement, ContentNode, JsonObject } from '@lectern/theme/model';
import { fieldOf } from '../../model/fieldOf.ts';
import type { Place, Problem } from '../../model/problem.ts';
import { TITLE_TAG } from '../parse/directives.ts';
import { VOID_TAGS } from '../parse/htmlTags.ts';
import { EXPLICIT_ID } from '../summary.ts';
import { codeElement } from './codeElement.ts';
import type { PageContext } from './context.ts';
import { namedIcon } from './icons.ts';
import { isElement, textOf } from '../../model/tree.ts';

interface Draft extends ContentElement {
  props: JsonObject;
  children: ContentNode[];
}

type Rule = (element: Draft, place: Place, page: PageContext) => ContentNode[] | void;

function link({ props }: Draft, place: Place, page: PageContext) {
  const target = props.href ?? props.to;
  if (typeof target !== 'string') return;
  props.href = page.links.link(target, place);
  delete props.to;
}

function media({ props }: Draft, place: Place, page: PageContext) {
  for (const name of ['src', 'poster', 'data', 'captions']) {
    const src = props[name];
    if (typeof src === 'string') props[name] = page.links.file(src, place).url;
  }
  if (typeof props.srcSet === 'string' && !props.srcSet.includes('data:')) {
    props.srcSet = props.srcSet.replace(
      /(?<=^\s*|,\s+|\s[\d.]+[wx],)[^\s,]+/g,
      (src) => page.links.file(src, place).url,
    );
  }
}

const image: Rule = (element, place, page) => {
  const { src, srcDark, ...props } = element.props;
  Object.assign(element, { tag: 'Image', props, children: [] });
  media(element, place, page);
  if (typeof srcDark === 'string') props.srcDark = page.links.file(srcDark, place).url;
  if (typeof src !== 'string') return;

  const [suffix = '', mode] = /#gh-(light|dark)-mode-only$/.exec(src) ?? [];
  const { url, size } = page.links.file(src.slice(0, src.length - suffix.length), place);
  props.src = url;
  props.mode ??= mode;
  // Beside a height from a style, a measured width would stretch the image.
  const hasStyledHeight = ['height', 'maxHeight'].some((name) => fieldOf(props.style, name) !== undefined);
  if (!size || hasStyledHeight || (props.width && props.height)) return;
  const scale = props.width
    ? Number(props.width) / size.width
    : props.height
      ? Number(props.height) / size.height
      : 1;
  if (Number.isFinite(scale))
    Object.assign(props, { width: Math.round(size.width * scale), height: Math.round(size.height * scale) });
};

const heading: Rule = (element, _place, page) => {
  const { id, as, level, ...others } = element.props;
  // A heading with attributes of its own is the author's markup, and stays out of the table of contents.
  if (element.tag !== 'Heading' && Object.keys(others).some((name) => name !== 'align')) return;
  const last = element.children.at(-1);
  const explicit = typeof last === 'string' ? EXPLICIT_ID.exec(last) : null;
  if (typeof last === 'string' && explicit)
    element.children[element.children.length - 1] = last.slice(0, explicit.index);
  element.props = {
    ...others,
    level: Number(level ?? /\d/.exec(typeof as === 'string' ? as : element.tag)?.[0] ?? 2),
    id: explicit?.[1] ?? id,
  };
  element.tag = 'Heading';
  page.headings.push(element);
};

/** Moves the child with this tag into a prop. */
function liftChild(element: Draft, tag: string, prop: string) {
  const child = element.children.filter(isElement).find((node) => node.tag === tag);
  if (!child) return;
  element.children = element.children.filter((node) => node !== child);
  const [only, ...more] = child.children ?? [];
  const content = isElement(only) && only.tag === 'p' && more.length === 0 ? only.children : child.children;
  const anchor = child.props?.id ? [{ tag: 'span', props: { id: child.props.id } }] : [];
  element.nodeProps = { ...element.nodeProps, [prop]: [...anchor, ...(content ?? [])] };
}

const details: Rule = (element) => {
  element.tag = 'Details';
  liftChild(element, 'summary', 'summary');
};

const rawText: Rule = (element) => {
  if (element.children.some((child) => typeof child !== 'string' && !isElement(child))) return;
  element.html = textOf(element.children).replaceAll(`</${element.tag}`, `<\\/${element.tag}`);
  element.children = [];
};

/** React moves a `<title>`, `<meta>` or `<link>` into the head by itself. */
const head: Rule = ({ children }) =>
  children
    .flatMap((child) => (isElement(child) && child.tag === 'p' ? (child.children ?? []) : [child]))
    .filter((child) => typeof child !== 'string' && !(isElement(child) && /^(html|body)$/.test(child.tag)));

/** Replaces the name in `icon` with its drawing. Any other value, such as an emoji, stays. */
function drawIcon(element: Draft, place: Omit<Problem, 'message'>, page: PageContext) {
  const { icon } = element.props;
  if (typeof icon !== 'string' || !/^[\w:-]+$/.test(icon)) return;
  const drawn = namedIcon(icon, place, page.problems);
  delete element.props.icon;
  if (drawn) element.nodeProps = { ...element.nodeProps, icon: [drawn] };
}

const RULES = new Map<string, Rule>(
  Object.entries({
    ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'Heading'].map((tag) => [tag, heading])),
    ...Object.fromEntries(
      ['audio', 'embed', 'object', 'source', 'track', 'video', 'Video'].map((tag) => [tag, media]),
    ),
    Button: link,
    Link: link,
    FileTreeItem: link,
    img: image,
    Image: image,
    details,
    Details: details,
    script: rawText,
    style: rawText,
    a(element, place, page) {
      link(element, place, page);
      if (typeof element.props.name === 'string') page.ids.add(element.props.name);
    },
    iframe(element, place, page) {
      if (typeof element.props.src === 'string')
        element.props.src = page.links.link(element.props.src, place);
      element.children = [];
    },
    textarea(element) {
      element.props.defaultValue = textOf(element.children);
      element.children = [];
    },
    // The theme has the page's one `main`.
    main(element) {
      element.tag = 'div';
    },
    table(element) {
      element.tag = 'Table';
    },
    Admonition: (element) => liftChild(element, TITLE_TAG, 'title'),
    DocCardList: (_element, _place, page) => [page.categoryCards()],
    Head: head,
    head,
    TOCInline({ props }, _place, page) {
      const list = { tag: 'ul' };
      page.inlineTocs.push({
        list,
        min: Number(props.minHeadingLevel ?? 2),
        max: Number(props.maxHeadingLevel ?? 3),
      });
      return [list];
    },
    ThemedImage(element, place, page) {
      const { sources, ...props } = element.props;
      const [src, srcDark] = ['light', 'dark']
        .map((mode) => fieldOf(sources, mode))
        .map((path) => (typeof path === 'string' ? path : undefined));
      element.props = { ...props, src, srcDark };
      image(element, place, page);
    },
    Card(element, place, page) {
      link(element, place, page);
      drawIcon(element, place, page);
    },
    // Other tools have other icon names for tabs. An unknown one is only a warning, so that their pages still build.
    TabItem: (element, place, page) => drawIcon(element, { ...place, kind: 'warning' }, page),
    CodeBlock(element, place, page) {
      if (!element.children.every((child) => typeof child === 'string' || isElement(child))) return;
      const { language, metastring, ...props } = element.props;
      const info = [language, metastring].map((part) => (typeof part === 'string' ? part : '')).join(' ');
      const block = codeElement(textOf(element.children).replace(/\n$/, ''), info, place, page);
      Object.assign(element, block, { props: { ...block.props, ...props } });
      element.children = [];
    },
  } satisfies Record<string, Rule>),
);

/** A copy, since deleting a key would make each later use of the object slower. */
function withoutEmptyParts({ tag, props, children, nodeProps, html }: Draft): ContentElement {
  const element: ContentElement = { tag };
  if (Object.keys(props).length > 0) element.props = props;
  if (children.length > 0 && !VOID_TAGS.has(tag)) element.children = children;
  if (nodeProps) element.nodeProps = nodeProps;
  if (html !== undefined) element.html = html;
  return element;
}

/**
 * Applies the rule for a tag: it resolves links, measures images, or turns an HTML tag into a component. If the result
 * is a list, those nodes replace the element.
 */
export function applyRules(draft: Draft, place: Place, page: PageContext): ContentElement | ContentNode[] {
  const replacement = RULES.get(draft.tag)?.(draft, place, page);
  if (replacement) return replacement;
  if (draft.tag !== 'Heading' && typeof draft.props.id === 'string') page.ids.add(draft.props.id);

  // A heading is not copied: `page.headings` refers to this object, and gives it an anchor later.
  return draft.tag === 'Heading' ? draft : withoutEmptyParts(draft);
}

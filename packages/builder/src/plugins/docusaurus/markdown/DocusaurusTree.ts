import { splitHref } from '@lectern/theme/model';
import type { Nodes, Parent, Root, RootContent } from 'mdast';
import type { VFile } from 'vfile';
import { fieldOf, readText } from '../../../toolkit.ts';
import { wordsOf } from './headingIds.ts';
import { nodesIn } from './nodesIn.ts';

type Directive = Extract<Nodes, { type: 'containerDirective' }>;

declare module 'mdast' {
  interface Data {
    holdsTitle?: boolean;
  }
}

const ADMONITION = /^(caution|danger|important|info|note|secondary|success|tip|warning)$/;
const COMPONENT_OF: Record<string, string> = { details: 'Details', head: 'Head' };

const textIn = (value: unknown) => (typeof value === 'string' ? value : undefined);

/** Docusaurus leaves the front matter in the tree. */
export function addFrontMatter(tree: Root, file: VFile): void {
  const value = /\.mdx?$/i.test(file.path) ? /^---[ \t]*\n([^]*?)\n?^---/m.exec(readText(file.path)) : null;
  if (value?.index === 0) tree.children.unshift({ type: 'yaml', value: value[1] ?? '' });
}

/** Gives a file's tree the form that Docusaurus's own steps give it, and takes that back once the site's plugins have run. */
export class DocusaurusTree {
  private readonly links = new Map<Nodes, { written: string; resolved: string }>();

  constructor(tree: Root, file: VFile) {
    wrapTitle(tree, file);
    for (const node of nodesIn(tree)) {
      if (node.type === 'link' || node.type === 'definition') this.resolveLink(node, file);
      else if (node.type === 'containerDirective' && ADMONITION.test(node.name)) this.markAdmonition(node);
      else if (node.type === 'mdxJsxFlowElement' && node.name && Object.hasOwn(COMPONENT_OF, node.name))
        node.name = COMPONENT_OF[node.name] ?? null;
    }
  }

  /** The tree as Lectern reads it. It is a copy, as a plugin may keep the tree to show it on other pages. */
  restore(tree: Root): Root {
    return { ...tree, children: this.restoreAll(tree) };
  }

  private resolveLink(node: Extract<Nodes, { type: 'link' | 'definition' }>, file: VFile): void {
    const { path, search, hash } = splitHref(node.url);
    const page = file.data.findPage?.(path);
    if (!page) return;
    // Whatever `trailingSlash` says, only the page of a folder has a slash at this step.
    const resolved = page.url.replace(/\/?$/, page.isIndex ? '/' : '') + search + hash;
    this.links.set(node, { written: node.url, resolved });
    node.url = resolved;
  }

  private markAdmonition(node: Directive): void {
    const [label] = node.children;
    const [only, ...more] =
      label?.type === 'paragraph' && fieldOf(label.data, 'directiveLabel') ? label.children : [];
    const { id, class: className, title: given } = node.attributes ?? {};
    const title = only?.type === 'text' && more.length === 0 ? only.value : undefined;
    if (title) node.children.shift();
    node.data = {
      hName: 'admonition',
      hProperties: {
        type: node.name,
        title: given ?? title,
        id: id ?? undefined,
        className: className?.split(' '),
      },
    };
  }

  private restoreAll({ children }: Parent): RootContent[] {
    return [children].flat(2).flatMap((child) => (child ? this.restoreNode(child) : []));
  }

  private restoreNode(node: RootContent): RootContent[] {
    if (node.type === 'yaml') return [];
    const copy = { ...node };
    const link = this.links.get(node);
    // Errors then quote the link as it was typed.
    if ('url' in copy && copy.url === link?.resolved) copy.url = link.written;
    if (!('children' in copy) || !copy.children) return [copy];
    const children = this.restoreAll(copy);
    if (node.data?.holdsTitle) return children;
    Object.assign(copy, { children });
    if (copy.type === 'containerDirective' && copy.data?.hName === 'admonition')
      return [restoreAdmonition(copy)];
    return [copy];
  }
}

function restoreAdmonition(copy: Directive): Directive {
  const { type, title, id, className } = copy.data?.hProperties ?? {};
  const text = textIn(title);
  const label: Directive['children'] = text
    ? [{ type: 'paragraph', data: { directiveLabel: true }, children: [{ type: 'text', value: text }] }]
    : [];
  return {
    ...copy,
    name: textIn(type) ?? copy.name,
    data: undefined,
    attributes: { id: textIn(id), class: [className].flat().join(' ') },
    children: [...label, ...copy.children],
  };
}

/** The page's opening `#` heading lies in a `<header>`. */
function wrapTitle(tree: Root, file: VFile): void {
  const index = tree.children.findIndex(({ type }) => type === 'heading' || type === 'thematicBreak');
  const title = tree.children[index];
  if (title?.type !== 'heading' || title.depth !== 1) return;
  file.data.contentTitle = wordsOf(title);
  tree.children[index] = {
    type: 'mdxJsxFlowElement',
    name: 'header',
    attributes: [],
    children: [title],
    data: { holdsTitle: true },
  };
}

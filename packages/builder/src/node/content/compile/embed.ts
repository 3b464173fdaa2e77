import { decodePath, type ContentElement, type ContentNode } from '@lectern/theme/model';

/** How a file shares a page with other content, as a post does in a list. */
export interface Embedding {
  /** The link to its own page, unless it is on that page. */
  url?: string;
  /** Gives an anchor that nothing else on the page has. */
  uniqueAnchor(anchor: string): string;
}

/** All elements, except those in an SVG. An SVG refers to its ids in many ways, so they cannot be renamed safely. */
function elementsIn(nodes: ContentNode[] = []): ContentElement[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string' || ('tag' in node && node.tag === 'svg')) return [];
    if ('body' in node) return elementsIn([...node.body, ...(node.children ?? [])]);
    const inside = elementsIn([...Object.values(node.nodeProps ?? {}).flat(), ...(node.children ?? [])]);
    return 'tag' in node ? [node, ...inside] : inside;
  });
}

/**
 * Renames anchors so that they are unique on the page, and returns the new name for each old one. A link to an anchor
 * that is not in `content` is pointed at the file's own page.
 */
export function embed(content: ContentNode[], { url = '', uniqueAnchor }: Embedding): Map<string, string> {
  const allProps = elementsIn(content).flatMap(({ props }) => (props ? [props] : []));
  const renamed = new Map<string, string>();
  for (const props of allProps) {
    if (typeof props.id !== 'string') continue;
    const anchor = renamed.get(props.id) ?? uniqueAnchor(props.id);
    renamed.set(props.id, anchor);
    props.id = anchor;
  }
  for (const props of allProps) {
    for (const name of ['aria-describedby', 'aria-labelledby', 'htmlFor']) {
      const ids = props[name];
      if (typeof ids === 'string') props[name] = ids.replace(/\S+/g, (id) => renamed.get(id) ?? id);
    }
    if (typeof props.href !== 'string' || !props.href.startsWith('#')) continue;
    const written = decodePath(props.href.slice(1));
    const anchor = renamed.get(written);
    if (anchor === undefined) props.href = url + props.href;
    else if (anchor !== written) props.href = `#${encodeURIComponent(anchor)}`;
  }
  return renamed;
}

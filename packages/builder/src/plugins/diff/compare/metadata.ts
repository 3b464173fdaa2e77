import type { BuiltPage } from '../builds/Build.ts';
import { element, type Element } from '../content/tree.ts';

type Metadata = Record<string, string | undefined>;

/** What the author wrote for search engines and link previews, and the page itself does not show. */
export function metadataOf({ data }: BuiltPage, head: string): Metadata {
  const { description, keywords, image } = data?.frontMatter ?? {};
  return {
    Title: data?.hideTitle || data?.hasOwnLayout ? data.title : undefined,
    Description: typeof description === 'string' && !data?.lead ? data?.description : undefined,
    Keywords: Array.isArray(keywords)
      ? keywords.filter((one) => typeof one === 'string').join(', ')
      : undefined,
    'Social image': typeof image === 'string' ? image : undefined,
    'Search engines': /<meta name="robots" content="([^"]*)"/.exec(head)?.[1],
  };
}

/** The values that differ, as an old block and a new one that can be compared like content. Empty if none differs. */
export function metadataBlocks(...sides: [before: Metadata, after: Metadata]): Element[] {
  const names = Object.keys(sides[0]).filter((name) => sides[0][name] !== sides[1][name]);
  const block = (tag: string, attrs: Element['attrs'], children: Element['children']) => ({
    ...element(tag, attrs, children),
    isBlock: true,
  });
  return names.length === 0
    ? []
    : sides.map((values) => {
        const rows = names.map((name) => block('p', {}, [`${name}: ${values[name] ?? 'not set'}`]));
        return block('div', { 'data-change-facts': '', 'data-label': 'Front matter' }, rows);
      });
}

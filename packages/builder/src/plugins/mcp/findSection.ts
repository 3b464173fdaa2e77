import { createAnchors, slugify } from '@lectern/theme/model';
import { sectionsNamed, type MarkdownSection } from '../../search/markdownSections.ts';

interface Heading {
  id: string;
  text: string;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function textIn(node: unknown): string {
  if (Array.isArray(node)) return node.map(textIn).join('');
  return isObject(node) ? textIn(node.children) : typeof node === 'string' ? node : '';
}

/** The headings in a page's content, in order. An API's operations and objects count as headings too. */
function headingsIn(node: unknown): Heading[] {
  if (!isObject(node)) return [];
  if (node.tag === 'Heading' && isObject(node.props) && typeof node.props.id === 'string')
    return [{ id: node.props.id, text: textIn(node) }];
  const text = node.summary ?? ('shape' in node && node.title);
  if (typeof node.id === 'string' && typeof text === 'string') return [{ id: node.id, text }];
  return Object.values(node).flatMap(headingsIn);
}

/** The position of the section that has this anchor or heading. Anchors are looked up in the page's content. */
export function findSection(
  sections: MarkdownSection[],
  wanted: string,
  content: unknown,
): number | undefined {
  const headings = headingsIn(content);
  const heading = headings.find(({ id }) => id === wanted);
  if (heading) {
    const sameText = headings.filter(({ text }) => text === heading.text);
    const found = sectionsNamed(sections, heading.text).at(sameText.indexOf(heading) - sameText.length);
    if (found !== undefined) return found;
  }
  const named = sectionsNamed(sections, heading?.text ?? wanted);
  const unique = createAnchors();
  const bySlug = sections.findIndex((section) => unique(slugify(section.heading)) === wanted);
  return named.find((at) => at > 0) ?? named[0] ?? (bySlug === -1 ? undefined : bySlug);
}

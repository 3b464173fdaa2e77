import { decodePath, type SearchRecord } from '@lectern/theme/model';

/** A text, and how many pages link with it. */
export type LinkText = [text: string, pages: number];

const MAX_TEXTS = 12;
const MAX_TEXT_LENGTH = 80;

/** Texts that say where a link is, and not what it leads to. */
const SAYS_NOTHING =
  /^\W*(?:(?:click|see|read|learn|find|out|the|this|that|our|here|more|page|link|guide|section|docs|documentation|article|details|above|below)\b\W*)*$|^\S*:\/\//i;

/** The same for every way to write a link to one place. */
const keyOf = (path: string, anchor = '') => `${decodePath(path).replace(/\/$/, '')}#${anchor}`;

/** Gives a function that tells what other pages call a page, or one of its sections. The commonest texts come first. */
export function linkTextsOf(
  pages: { href: string; records: SearchRecord[] }[],
): (href: string, anchor?: string) => LinkText[] | undefined {
  const byTarget = new Map<string, Map<string, Set<string>>>();
  for (const { href: from, records } of pages) {
    for (const { href, text } of records.flatMap(({ links = [] }) => links)) {
      const [, path = '', anchor = ''] = /^([^?#]*)[^#]*#?(.*)/s.exec(href) ?? [];
      if (text.length > MAX_TEXT_LENGTH || SAYS_NOTHING.test(text) || keyOf(path) === keyOf(from)) continue;
      const key = keyOf(path, decodePath(anchor));
      const texts = byTarget.get(key) ?? new Map<string, Set<string>>();
      byTarget.set(key, texts.set(text, (texts.get(text) ?? new Set<string>()).add(from)));
    }
  }
  return (href, anchor) => {
    const texts = byTarget.get(keyOf(href, anchor));
    return (
      texts &&
      [...texts]
        .map(([text, sources]): LinkText => [text, sources.size])
        .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
        .slice(0, MAX_TEXTS)
    );
  };
}

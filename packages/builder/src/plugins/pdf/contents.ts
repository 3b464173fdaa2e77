import type { SitePage } from '../../toolkit.ts';
import type { Entry } from './chooseBook.ts';

/** A page of the site, as a part of the book. */
export interface Chapter {
  id: string;
  page: SitePage;
  /** The labels of the categories that it is in. */
  trail: string[];
}

/** A line of the contents, or a bookmark. */
export interface OutlineItem {
  label: string;
  /** The id of the element that it leads to. */
  target: string;
  isCategory?: boolean;
  items: OutlineItem[];
}

export interface FoundHeading {
  id: string;
  text: string;
  level: number;
}

export function chaptersOf(entries: Entry[]): Chapter[] {
  const walk = (some: Entry[], trail: string[]): Omit<Chapter, 'id'>[] =>
    some.flatMap(({ label, page, items }) => [
      ...(page ? [{ page, trail }] : []),
      ...walk(items, [...trail, label]),
    ]);
  return walk(entries, []).map((chapter, index) => ({ ...chapter, id: `book-${index + 1}` }));
}

function nested(headings: FoundHeading[]): OutlineItem[] {
  const top: OutlineItem[] = [];
  let parent: OutlineItem | undefined;
  for (const { id, text, level } of headings) {
    const item = { label: text, target: id, items: [] };
    ((level > 2 && parent?.items) || top).push(item);
    if (level === 2) parent = item;
  }
  return top;
}

/** The entries, each with those of its page's headings that `headingsOf` gives. */
export function outlineOf(
  entries: Entry[],
  chapters: Chapter[],
  headingsOf: (chapterId: string) => FoundHeading[],
): OutlineItem[] {
  const ids = new Map(chapters.map(({ page, id }) => [page, id]));
  function itemOf({ label, page, items }: Entry): OutlineItem {
    const [id, below] = [page && ids.get(page), items.map(itemOf)];
    return {
      label,
      target: id ?? below[0]?.target ?? '',
      isCategory: below.length > 0,
      items: id && below.length === 0 ? nested(headingsOf(id)) : below,
    };
  }
  return entries.map(itemOf);
}

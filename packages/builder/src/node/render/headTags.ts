import { withBase } from '@lectern/theme/model';
import { escapeHtml } from '../model/escape.ts';
import type { HeadTag } from '../model/headTag.ts';

/** Head tags from the config or a plugin, as HTML. */
export function headTagsHtml(head: HeadTag[], base: string): string[] {
  return head.map(({ tag, attributes = {}, content = '' }) => {
    const written = Object.entries(attributes).map(([name, value]) => {
      if (typeof value === 'boolean') return value ? ` ${name}` : '';
      return ` ${name}="${escapeHtml(name === 'src' || name === 'href' ? withBase(String(value), base) : String(value))}"`;
    });
    const opening = `<${tag}${written.join('')}>`;
    return tag === 'meta' || tag === 'link'
      ? opening
      : `${opening}${content.replace(new RegExp(`</(?=${tag})`, 'gi'), '<\\/')}</${tag}>`;
  });
}

const HOISTED = /<(?:link|meta)\b[^>]*>|<title>([^<]*)<\/title>/gy;

/** React puts the `<title>`, `<meta>` and `<link>` that a page renders before its markup. They belong in the head. */
export function splitHoisted(html: string): { title?: string; tags: string[]; body: string } {
  const found = [...html.matchAll(HOISTED)];
  return {
    title: found.findLast(([, title]) => title !== undefined)?.[1],
    tags: found.flatMap(([tag, title]) => (title === undefined ? tag : [])),
    body: html.slice(found.reduce((length, [tag]) => length + tag.length, 0)),
  };
}

const nameOf = (tag: string) =>
  /^<(?:meta\b.*? (?:name|property)="([^"]+)"|link\b.*? rel="(canonical)")/.exec(tag)?.slice(1).join('');

/** Lists of tags as one, where a later list's tags replace those of the same name. */
export function mergeTags(...lists: string[][]): string[] {
  return lists.reduce((merged, list) => {
    const replaced = new Set(list.flatMap((tag) => nameOf(tag) ?? []));
    return [
      ...(replaced.size === 0 ? merged : merged.filter((tag) => !replaced.has(nameOf(tag) ?? ''))),
      ...list,
    ];
  });
}

// An index holds text as HTML, and DocSearch inserts it as it comes. Only its entities and `<mark>` are trusted.
import type { MarkedText } from '../../model/index.ts';

const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

function decodeEntity(entity: string, name: string): string {
  if (!name.startsWith('#')) return NAMED[name] ?? entity;
  const code = Number(name.replace('#', '0'));
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

export const toText = (html: string) =>
  html.replace(/&(#x[\da-f]+|#\d+|amp|lt|gt|quot|apos|nbsp);/gi, decodeEntity);

export const toMarkedText = (html: string): MarkedText => html.split(/<\/?mark>/).map(toText);

const escape = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const toSafeHtml = (html: string) =>
  toMarkedText(html)
    .map((part, index) => (index % 2 === 0 ? escape(part) : `<mark>${escape(part)}</mark>`))
    .join('');

/** A copy of a hit, or of any part of one, with every string made safe. */
export function withSafeHtml<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_, part: unknown) =>
    typeof part === 'string' ? toSafeHtml(part) : part,
  );
}

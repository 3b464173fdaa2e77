export { escapeHtml } from '../../client/escapeHtml.ts';

const SIGNS: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&#39;': "'",
  '&#x27;': "'",
};

/** Undoes `escapeHtml`, and React's escaping. */
export function unescapeHtml(html: string): string {
  return html.replace(/&[#\w]+;/g, (entity) => SIGNS[entity] ?? entity);
}

export const withoutTags = (html: string) => unescapeHtml(html.replace(/<[^>]*>/g, ''));

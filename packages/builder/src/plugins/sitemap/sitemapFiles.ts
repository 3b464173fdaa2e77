import { escapeHtml, type Files } from '../../toolkit.ts';

/** The protocol's limit for one file. */
const MAX_URLS = 50_000;

const xml = (root: string, lines: string[]) =>
  `${['<?xml version="1.0" encoding="UTF-8"?>', `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`, ...lines, `</${root}>`].join('\n')}\n`;

/** The files that a sitemap of so many URLs is split into. One that fits has none. */
export function partPaths(path: string, count: number): string[] {
  const length = count > MAX_URLS ? Math.ceil(count / MAX_URLS) : 0;
  return Array.from({ length }, (_, index) => path.replace(/(\.xml)?$/, `-${index + 1}$1`));
}

/** One sitemap at `path` or, for a very large site, an index of several. */
export function sitemapFiles(path: string, entries: string[], urlOf: (path: string) => string): Files {
  const parts = partPaths(path, entries.length);
  if (parts.length === 0) return { [path]: xml('urlset', entries) };
  const index = parts.map((part) => `<sitemap><loc>${escapeHtml(urlOf(part))}</loc></sitemap>`);
  return Object.fromEntries([
    [path, xml('sitemapindex', index)],
    ...parts.map((part, at) => [part, xml('urlset', entries.slice(at * MAX_URLS, (at + 1) * MAX_URLS))]),
  ]);
}

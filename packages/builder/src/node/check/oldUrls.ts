import { readFileSync } from 'node:fs';
import { decodePath, normalizeRoute } from '@lectern/theme/model';
import { parse, type DefaultTreeAdapterMap } from 'parse5';
import { listFiles } from '../files/listFiles.ts';
import { isFile, isFolder, relativePath } from '../files/paths.ts';
import { InputError, type Place } from '../model/problem.ts';
import { unescapeHtml } from '../model/escape.ts';
import { passagesOf } from './pageText.ts';

/** A page of the old site. */
export interface OldUrl {
  /** As it was served, not percent-encoded. */
  route: string;
  anchors: string[];
  /** Its text. Undefined for a redirect, and for a URL from a sitemap. */
  passages?: string[];
  place: Place;
}

/** The anchors that a reader could have linked to: those of headings, and those that the author set by hand. */
function anchorsIn(document: DefaultTreeAdapterMap['document'], html: string): string[] {
  const anchors: string[] = [];
  function visit(node: DefaultTreeAdapterMap['childNode'], inContent: boolean) {
    if (!('tagName' in node)) return;
    if (
      inContent &&
      /^(h[1-6]|a)$/.test(node.tagName) &&
      !node.attrs.some(({ name }) => name.startsWith('data-footnote') || name === 'href')
    ) {
      anchors.push(
        ...node.attrs.filter(({ name }) => name === 'id' || name === 'name').map(({ value }) => value),
      );
    }
    for (const child of node.childNodes)
      visit(child, inContent || node.tagName === 'main' || node.tagName === 'article');
  }
  for (const node of document.childNodes) visit(node, !/<(main|article)\b/.test(html));
  return anchors.filter(Boolean);
}

function fromBuild(folder: string, base: string): OldUrl[] {
  const urls = new Map<string, OldUrl>();
  const pages = listFiles(folder, [], (_path, name) => name.startsWith('.')).filter((file) =>
    file.endsWith('.html'),
  );
  for (const file of pages) {
    const route = normalizeRoute(decodePath(base) + relativePath(folder, file).normalize());
    // A site's rules may have made a redirect for its not-found page too.
    if (/\/404(\.html)?\/$/.test(route)) continue;
    // These pages of a debugging plugin show the insides of the old tool, and none of the site's content.
    if (route.includes('/__docusaurus/debug/')) continue;
    const html = readFileSync(file, 'utf8');
    const document = parse(html);
    const isRedirect = /<meta[^>]+http-equiv=["']?refresh/i.test(html);
    // A site may have written a page both as `a.html` and as `a/index.html`, one of them a redirect.
    if (isRedirect && urls.has(route)) continue;
    const passages = isRedirect ? undefined : passagesOf(document, ['article', 'main']);
    urls.set(route, { route, anchors: anchorsIn(document, html), passages, place: { file, line: 1 } });
  }
  return [...urls.values()];
}

function fromSitemap(file: string): OldUrl[] {
  const xml = readFileSync(file, 'utf8');
  if (xml.includes('<sitemapindex'))
    throw new InputError({
      file,
      line: 1,
      message: 'This is an index of sitemaps. Give --against one of the sitemaps that it lists.',
    });
  let line = 1;
  let counted = 0;
  return [...xml.matchAll(/<loc>\s*(?:<!\[CDATA\[)?([^<]*?)(?:\]\]>)?\s*<\/loc>/g)].map(
    ({ 1: url = '', index }) => {
      line += xml.slice(counted, index).split('\n').length - 1;
      counted = index;
      const path = unescapeHtml(url).replace(/^\w+:\/\/[^/]*|[?#].*/g, '');
      return { route: normalizeRoute(decodePath(path).normalize()), anchors: [], place: { file, line } };
    },
  );
}

/** The pages of an old build folder, which is taken to have had the same base, or of a sitemap. */
export function readOldUrls(path: string, base: string): OldUrl[] {
  const urls = isFolder(path) ? fromBuild(path, base) : isFile(path) ? fromSitemap(path) : [];
  if (urls.length > 0) return urls;
  throw new InputError({
    file: path,
    line: 1,
    message: 'No page was found here. Give --against the folder of an old build, or its sitemap.xml.',
  });
}

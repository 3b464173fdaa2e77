import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodePath, normalizeRoute } from '@lectern/theme/model';
import { parse, type DefaultTreeAdapterMap } from 'parse5';
import { listFiles } from '../files/listFiles.ts';
import { isFile, isFolder, relativePath } from '../files/paths.ts';
import { linkableAnchors } from '../model/linkableAnchors.ts';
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

function anchorsIn(document: DefaultTreeAdapterMap['document'], html: string): string[] {
  const anchors: string[] = [];
  function visit(node: DefaultTreeAdapterMap['childNode'], inContent: boolean) {
    if (!('tagName' in node)) return;
    if (inContent) anchors.push(...linkableAnchors(node));
    for (const child of node.childNodes)
      visit(child, inContent || node.tagName === 'main' || node.tagName === 'article');
  }
  for (const node of document.childNodes) visit(node, !/<(main|article)\b/.test(html));
  return anchors;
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

/** The file that an index lists by its URL. It is beside the index, or in a folder there, such as a locale's. */
function listedSitemap(index: string, path: string, line: number): string {
  const segments = path.split('/').filter((segment) => segment && segment !== '..');
  const file = segments.map((_, at) => join(dirname(index), ...segments.slice(at))).find(isFile);
  if (file) return file;
  const message = `The sitemap ${segments.at(-1)} is not beside this index. Download it into the same folder.`;
  throw new InputError({ file: index, line, message });
}

function fromSitemap(file: string, seen = new Set<string>()): OldUrl[] {
  if (seen.has(file)) return [];
  seen.add(file);
  const xml = readFileSync(file, 'utf8');
  const isIndex = xml.includes('<sitemapindex');
  let line = 1;
  let counted = 0;
  return [...xml.matchAll(/<loc>\s*(?:<!\[CDATA\[)?([^<]*?)(?:\]\]>)?\s*<\/loc>/g)].flatMap(
    ({ 1: url = '', index }) => {
      line += xml.slice(counted, index).split('\n').length - 1;
      counted = index;
      const path = decodePath(unescapeHtml(url).replace(/^\w+:\/\/[^/]*|[?#].*/g, '')).normalize();
      if (isIndex) return fromSitemap(listedSitemap(file, path, line), seen);
      return { route: normalizeRoute(path), anchors: [], place: { file, line } };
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

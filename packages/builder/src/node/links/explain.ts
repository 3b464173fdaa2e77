// Why a link leads nowhere, and what was probably meant.
import { dirname, extname, posix } from 'node:path';
import { normalizeRoute } from '@lectern/theme/model';
import { isFile, MARKDOWN_FILE, relativePath } from '../files/paths.ts';
import { suggestSibling } from '../files/suggestSibling.ts';
import { originalFile } from '../files/translations.ts';
import type { Place } from '../model/problem.ts';
import type { Targets } from '../model/site.ts';
import { suggest } from '../model/suggest.ts';

/** The page that links are written on. Those in the config have none. */
export interface LinkOrigin {
  route: string;
  /** The folder of the page's docs area. */
  folder: string;
}

/** Where the link's target was looked for. */
interface Search {
  targets: Targets;
  origin: LinkOrigin;
  files: string[];
}

export function explainLink(path: string, place: Place, { targets, origin, files }: Search): string {
  const { routes, routeByFile, drafts } = targets;
  const fix = 'Mend or remove the link.';
  if (/^(www\.|[\w.-]+\.(com|dev|io|net|org)(\/|$))/.test(path))
    return `"${path}" is read as a path on this site. Put "https://" before it.`;
  if (MARKDOWN_FILE.test(path)) {
    if (files.some((file) => drafts.has(file)))
      return `"${path}" is a draft, so it is not published. Publish it, or remove the link.`;
    if (files.some(isFile))
      return `"${path}" is a file but not a page: it is a partial, or lies outside the docs. ${fix}`;
    const from = path.startsWith('/') ? origin.folder : dirname(originalFile(place.file, targets.folders));
    const lead = path.startsWith('/') ? '/' : path.startsWith('./') ? './' : '';
    const pages = [...routeByFile.keys()].map((file) =>
      (lead + relativePath(from, file)).replace(/^\.\/(?=\.\.\/)/, ''),
    );
    return `"${path}" is not a page. ${suggest(path, pages, fix)}`;
  }
  if (/^\.(?!html$)[a-z]\w*$/i.test(extname(path)) && !path.endsWith('/'))
    return explainFile(path, { targets, origin, files });
  const wanted = normalizeRoute(path.startsWith('/') ? path : posix.join(posix.dirname(origin.route), path));
  return `"${path}" is not a page. ${suggest(wanted, routes, fix)}`;
}

export function explainFile(path: string, { targets, files: [file] }: Search): string {
  if (file && isFile(file)) return `"${path}" lies outside the site. Copy it into the site's folder.`;
  if (file && !path.startsWith('/')) return `"${path}" is not a file. ${suggestSibling(path, file)}`;
  return `"${path}" is not a file in static/. ${suggest(path, targets.assets.files.keys(), 'Add it there, or mend the path.')}`;
}

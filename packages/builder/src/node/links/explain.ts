// Why a link leads nowhere, and what was probably meant.
import { basename, dirname, extname, join, posix } from 'node:path';
import { normalizeRoute } from '@lectern/theme/model';
import { isFile, MARKDOWN_FILE, namesIn, relativePath } from '../files/paths.ts';
import { originalFile } from '../files/translations.ts';
import type { LinkFault, Place } from '../model/problem.ts';
import type { Targets } from '../model/site.ts';
import { didYouMean } from '../model/suggest.ts';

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

const FIX = 'Fix or remove the link.';

export function explainLink(path: string, place: Place, search: Search): LinkFault {
  const { targets, origin } = search;
  if (/^(www\.|[\w.-]+\.(com|dev|io|net|org)(\/|$))/.test(path))
    return { target: path, message: `"${path}" is read as a path on this site. Put "https://" before it.` };
  if (MARKDOWN_FILE.test(path)) return explainPageFile(path, place, search);
  if (/^\.(?!html$)[a-z]\w*$/i.test(extname(path)) && !path.endsWith('/')) return explainFile(path, search);
  const target = normalizeRoute(path.startsWith('/') ? path : posix.join(posix.dirname(origin.route), path));
  const match = targets.suggestions.nearest(target, 'routes', () => targets.routes);
  return { target, message: `"${path}" is not a page. ${didYouMean(match, FIX)}` };
}

function explainPageFile(path: string, place: Place, { targets, origin, files }: Search): LinkFault {
  const { routeByFile, drafts, suggestions, folders } = targets;
  const draft = files.find((file) => drafts.has(file.normalize()));
  if (draft)
    return {
      target: draft,
      message: `"${path}" is a draft, so it is not published. Publish it, or remove the link.`,
    };
  const other = files.find(isFile);
  if (other)
    return {
      target: other,
      message: `"${path}" is a file but not a page: it is a partial, or is outside the docs. ${FIX}`,
    };

  // Paths are compared from the site's folder, so that every link to one target shares one search.
  const root = targets.config.root.normalize();
  const isFromSite = path.startsWith('@site/');
  const beside = path.startsWith('/') ? origin.folder : dirname(originalFile(place.file, folders));
  const from = isFromSite ? root : beside.normalize();
  const target = join(from, path.replace(/^@site\//, ''));
  const match = suggestions.nearest(relativePath(root, target), 'pages', () =>
    [...routeByFile.keys()].map((file) => relativePath(root, file)),
  );
  const lead = /^(\.?\/|@site\/)/.exec(path)?.[0] ?? '';
  const written = match && (lead + relativePath(from, join(root, match))).replace(/^\.\/(?=\.\.\/)/, '');
  return { target, message: `"${path}" is not a page. ${didYouMean(written, FIX)}` };
}

export function explainFile(path: string, { targets, files: [file] }: Search): LinkFault {
  const { suggestions, assets } = targets;
  if (file && isFile(file))
    return { target: file, message: `"${path}" is outside the site. Copy it into the site's folder.` };
  if (file && !path.startsWith('/')) {
    const folder = dirname(file);
    const match = suggestions.nearest(basename(file), `files in ${folder}`, () => namesIn(folder));
    const written = match && path.slice(0, path.lastIndexOf('/') + 1) + match;
    return { target: file, message: `"${path}" is not a file. ${didYouMean(written, 'Check the path.')}` };
  }
  const match = suggestions.nearest(path, 'static files', () => assets.staticFiles.keys());
  const advice = didYouMean(match, 'Add it there, or fix the path.');
  return { target: path, message: `"${path}" is not a file in static/. ${advice}` };
}

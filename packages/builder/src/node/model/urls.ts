import { posix } from 'node:path';
import { encodePath, isExternal, normalizeRoute } from '@lectern/theme/model';

/** The link to a route or a published file. */
export function urlOf(path: string, base: string): string {
  return base + encodePath(path.slice(1));
}

/** A path that an author wrote, as a route. However many `..` it holds, it stays below the root. */
export function routeFrom(path: string): string {
  // Dots are resolved last, because taking `.html` off can uncover some.
  return posix.normalize(normalizeRoute(path.replaceAll('\\', '/').normalize()));
}

/** A link as a full URL, where the site's origin is known. */
export const absoluteUrl = (href: string, origin = '') => (isExternal(href) ? href : origin + href);

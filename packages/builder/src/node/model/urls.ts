import { posix } from 'node:path';
import { encodePath, isExternal, normalizeRoute } from '@lectern/theme/model';

/** What the URLs of one locale depend on. */
export interface UrlStyle {
  base: string;
  trailingSlash?: boolean;
}

/** The link to a route or a published file. The base always keeps its slash. */
export function urlOf(path: string, { base, trailingSlash }: UrlStyle): string {
  const below = encodePath(path.slice(1));
  return base + (trailingSlash === false ? below.replace(/\/$/, '') : below);
}

/** A path that an author wrote, as a route. However many `..` it holds, it stays below the root. */
export function routeFrom(path: string): string {
  // Dots are resolved last, because taking `.html` off can uncover some.
  return posix.normalize(normalizeRoute(path.replaceAll('\\', '/').normalize()));
}

/** A link as a full URL, where the site's origin is known. */
export const absoluteUrl = (href: string, origin = '') => (isExternal(href) ? href : origin + href);

/** Whether a link leaves the site: it has a scheme, or starts with `//`. */
export function isExternal(href: string): boolean {
  return /^([a-z][a-z\d+.-]*:|\/\/)/i.test(href);
}

/** Splits a link into its path, its query (with `?`) and its hash (with `#`). */
export function splitHref(href: string): { path: string; search: string; hash: string } {
  const [, path = '', search = '', hash = ''] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(href) ?? [];
  return { path, search, hash };
}

/** Undoes percent-encoding. A stray `%`, as in `100%`, is kept as typed. */
export function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Percent-encodes a route or a file's path for use in a link. */
export function encodePath(path: string): string {
  return encodeURI(path).replace(/[?#]/g, encodeURIComponent);
}

/** The one spelling of a page's path: `/a`, `/a.html`, `/a/index` and `/a/index.html` are all `/a/`. */
export function normalizeRoute(path: string): string {
  const bare = `/${path}`.replace(/\/{2,}/g, '/').replace(/(\/index)?(\.html)?\/?$/, '');
  return `${bare}/`;
}

/** Puts the base path before a root-relative link, unless it is there already. */
export function withBase(href: string, base: string): string {
  if (!href.startsWith('/') || isExternal(href)) return href;
  return withoutBase(splitHref(href).path, base) === undefined ? base + href.slice(1) : href;
}

/** The part of a path below the base, from its leading slash; undefined for a path outside it. */
export function withoutBase(path: string, base: string): string | undefined {
  if (`${path}/` === base) return '/';
  return path.startsWith(base) ? path.slice(base.length - 1) : undefined;
}

// Most links are spelled this way already, and a sidebar compares a hundred on each page.
const PLAIN_ROUTE = /^(?:\/(?!index\/)[\w-]+)*\/$/;

const comparable = (href: string) =>
  PLAIN_ROUTE.test(href) ? href : normalizeRoute(decodePath(splitHref(href).path));

/** Whether a link leads to the page at `pathname`, however either is spelled. */
export function isSamePage(href: string, pathname: string): boolean {
  return href.startsWith('/') && !isExternal(href) && comparable(href) === comparable(pathname);
}

/** Whether `pathname` is the page at `prefix` or one below it. */
export function isWithin(prefix: string, pathname: string): boolean {
  return !isExternal(prefix) && comparable(pathname).startsWith(comparable(prefix));
}

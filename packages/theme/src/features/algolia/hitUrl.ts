import type { AlgoliaOptions } from '../../model/index.ts';
import { isWebLink } from '../search/isWebLink.ts';

/** An index is of the published site. Its results lead to the copy that the reader is on, unless they are external. */
export function hitUrl(
  url: string,
  { externalUrlRegex, replaceSearchResultPathname: rewrite }: AlgoliaOptions,
): string {
  if (!isWebLink(url) || !URL.canParse(url, location.href)) return '/';
  if (externalUrlRegex && new RegExp(externalUrlRegex).test(url)) return url;
  const { pathname, search, hash } = new URL(url, location.href);
  const path = rewrite ? pathname.replace(new RegExp(rewrite.from), rewrite.to) : pathname;
  // Two slashes would start another host.
  return path.replace(/^\/*/, '/') + search + hash;
}

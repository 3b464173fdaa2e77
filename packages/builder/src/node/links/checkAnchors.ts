import memoize from 'es-toolkit/compat/memoize';
import type { AnchorLink } from '../model/page.ts';
import type { LinkProblem } from '../model/problem.ts';
import { didYouMean } from '../model/suggest.ts';
import { Suggestions } from '../model/Suggestions.ts';

/**
 * `anchorsOf` gives undefined for a page whose anchors are not known, and links into it pass. `isReached` knows the
 * further anchors that a page's code leads to.
 */
export function checkAnchors(
  links: AnchorLink[],
  anchorsOf: (route: string) => ReadonlySet<string> | undefined,
  isReached?: (route: string, anchor: string) => boolean | undefined,
): LinkProblem[] {
  const anchorsOnce = memoize(anchorsOf);
  const suggestions = new Suggestions();
  return links.flatMap(({ file, line, href, route, anchor, kind }): LinkProblem[] => {
    const anchors = anchorsOnce(route);
    if (!anchors || anchors.has(anchor) || isReached?.(route, anchor)) return [];
    const match = suggestions.nearest(`#${anchor}`, route, () => [...anchors].map((known) => `#${known}`));
    // Browsers compare anchors byte by byte.
    const advice =
      match?.normalize() === `#${anchor}`.normalize()
        ? `The heading looks the same, but encodes its accents differently. Write "${encodeURI(match)}".`
        : didYouMean(match, 'Fix the link, or add the heading.');
    return [
      {
        file,
        line,
        kind: kind ?? 'brokenLink',
        target: `${route}#${anchor}`,
        message: `"${href}" leads to ${route}, which has no anchor "#${anchor}". ${advice}`,
      },
    ];
  });
}

import type { AnchorLink } from '../model/page.ts';
import type { Problem } from '../model/problem.ts';
import { suggest } from '../model/suggest.ts';

/** `anchorsOf` gives undefined for a page whose anchors are not known, and links into it pass. */
export function checkAnchors(
  links: AnchorLink[],
  anchorsOf: (route: string) => ReadonlySet<string> | undefined,
): Problem[] {
  return links.flatMap(({ file, line, href, route, anchor, kind }): Problem[] => {
    const anchors = anchorsOf(route);
    if (!anchors || anchors.has(anchor)) return [];
    const advice = suggest(
      `#${anchor}`,
      [...anchors].map((known) => `#${known}`),
      'Mend the link, or add the heading.',
    );
    return [
      {
        file,
        line,
        kind: kind ?? 'brokenLink',
        message: `"${href}" leads to ${route}, which has no anchor "#${anchor}". ${advice}`,
      },
    ];
  });
}

import { decodePath, isExternal, normalizeRoute, splitHref, withoutBase } from '@lectern/theme/model';
import { mainOf } from '../links/renderedLinks.ts';
import type { LostLink, OldPage } from '../model/command.ts';
import { unescapeHtml } from '../model/escape.ts';
import type { LoadedPage } from '../model/page.ts';
import type { Site } from '../model/site.ts';
import { nearest } from '../model/suggest.ts';
import { anchorsOf } from '../routes/loadPage.ts';

function idsInMain(html = ''): string[] {
  return [...mainOf(html).matchAll(/<\w[^<>]*\sid="([^"]*)"/g)].map(([, id = '']) => unescapeHtml(id));
}

/** What a link can reach in one locale. It keeps none of the pages' content, so that it can outlive the build. */
export function linkTargetsOf(site: Site, pages: ReadonlyMap<string, LoadedPage>) {
  return {
    base: decodePath(site.locale.base),
    files: site.targets.assets.files,
    routes: site.targets.routes,
    redirects: site.redirects,
    pages: new Map(
      [...pages].map(([route, page]) => [
        route,
        { anchors: anchorsOf(site, route, page), own: page.anchors, reachesAnchor: page.reachesAnchor },
      ]),
    ),
  };
}

export type LinkTargets = ReturnType<typeof linkTargetsOf>;

/** The text of one of the locale's HTML files, by its path below the base. */
export type HtmlReader = (path: string) => string | undefined;

/** The route below the base that an old one stands for. */
export function routeBelow(old: string, base: string, htmlOf: HtmlReader): string {
  const below = withoutBase(old, base) ?? '';
  // Docusaurus writes the redirect from `/a.html` to `a.html/index.html`.
  return below.endsWith('.html/') && htmlOf(below.slice(0, -1)) !== undefined ? normalizeRoute(below) : below;
}

/** The URL of an old page if it no longer resolves, or else those of its anchors that do not. */
export function findLost(old: OldPage, targets: LinkTargets, htmlOf: HtmlReader): LostLink[] {
  const { base, files, routes, redirects, pages } = targets;
  const route = routeBelow(old.route, base, htmlOf);
  const lost = (to: string | undefined, anchor?: string): LostLink => ({
    route: old.route,
    anchor,
    from: withoutBase(anchor === undefined ? old.route : `${old.route}#${anchor}`, base),
    to,
  });
  if (
    [`${route}index.html`, `${route.slice(0, -1)}.html`, route.slice(0, -1)].some((path) => files.has(path))
  )
    return [];
  if (!routes.has(route))
    return [lost((old.movedTo && withoutBase(old.movedTo, base)) ?? nearest(route, pages.keys()))];

  const rule = redirects.get(route);
  // A redirect to an anchor or another site answers for every anchor of the old page.
  if (old.anchors.length === 0 || (rule?.to && (isExternal(rule.to) || rule.to.includes('#')))) return [];
  const target = rule?.to
    ? normalizeRoute(withoutBase(decodePath(splitHref(rule.to).path), base) ?? route)
    : route;
  const page = pages.get(target);
  // The theme makes some anchors itself, such as the initials in a list of tags.
  const anchors = new Set([...(page?.anchors ?? []), ...idsInMain(htmlOf(`${target}index.html`))]);
  return old.anchors.flatMap((anchor) => {
    if (anchors.has(anchor) || Object.hasOwn(rule?.anchors ?? {}, anchor) || page?.reachesAnchor?.(anchor))
      return [];
    const renamed = old.renamedAnchors?.get(anchor);
    if (renamed !== undefined) return lost(`${target}#${renamed}`, anchor);
    const near = nearest(anchor, anchors);
    const elsewhere = [...pages].filter(([, other]) => other.own?.has(anchor));
    const moved = elsewhere.length === 1 && `${elsewhere[0]?.[0]}#${anchor}`;
    return lost(moved || (near ? `${target}#${near}` : target), anchor);
  });
}

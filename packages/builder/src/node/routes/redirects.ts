import { decodePath, isExternal, normalizeRoute, splitHref, withoutBase } from '@lectern/theme/model';
import { redirectTarget, type RedirectRule } from '../../client/protocol.ts';
import type { Linker } from '../links/linker.ts';
import type { Config, Setup } from '../model/config.ts';
import type { Place, Problem } from '../model/problem.ts';
import { routeFrom } from '../model/urls.ts';

export interface Redirect {
  route: string;
  /** Empty when the whole page moved. */
  anchor: string;
  to: string;
  fromPlace: Place;
  toPlace: Place;
}

const routeOf = (from: string) => routeFrom(decodePath(splitHref(from).path));

/** The routes that redirects start from. One from `/a.html` to `/a/` leaves that route free for a page. */
export const movedRoutes = (given: Config['redirects']) =>
  given.flatMap(({ from, to }) =>
    from.map(routeOf).filter((route) => isExternal(to) || route !== routeOf(to)),
  );

const namesHtmlFile = (from: string) => /(?<!\/index)\.html$/.test(from);

/** One redirect for each source. Those that would hide a page or repeat another are reported. */
export function readRedirects(
  given: Config['redirects'],
  { config, locale }: Setup,
  pages: ReadonlyMap<string, unknown>,
  problems: Problem[],
): { stated: Redirect[]; htmlCopies: string[] } {
  const redirects = new Map<string, Redirect>();
  const htmlCopies: string[] = [];
  // A route's own redirect comes first, since that of its `.html` file depends on it.
  const sources = given
    .flatMap(({ from, to }) => from.map((path) => ({ from: path, to })))
    .sort((a, b) => Number(namesHtmlFile(a.from)) - Number(namesHtmlFile(b.from)));

  for (const { from, to } of sources) {
    const { search, hash } = splitHref(from);
    const anchor = decodePath(hash.slice(1));
    const fromPlace = config.placeOf('redirects', from);
    const refuse = (reason: string, rule: Config['duplicateRoutes'] = config.duplicateRoutes) => {
      const kind = rule === 'warn' ? 'warning' : undefined;
      if (rule !== 'ignore')
        problems.push({ ...fromPlace, kind, message: `The redirect from "${from}" ${reason}` });
    };
    if (isExternal(from) || search) {
      refuse('must start from a path on this site, with no query.', 'error');
      continue;
    }

    let route = routeOf(from);
    if (!anchor && namesHtmlFile(from)) {
      const isPage = pages.has(route);
      const leadsTo = redirects.get(`${route}#`)?.to ?? to;
      const agrees = isPage ? !isExternal(to) && routeOf(to) === route : leadsTo === to;
      if (agrees) htmlCopies.push(route);
      if (agrees && isPage) continue;
      // Without trailing slashes, the file is the route's own.
      if (!agrees && locale.trailingSlash !== false) route = `${route.slice(0, -1)}.html`;
    }
    const other = redirects.get(`${route}#${anchor}`);
    if (!anchor && pages.has(route)) refuse('would hide the page at that route. Remove one of the two.');
    else if (other && other.to !== to) refuse(`is given twice, to "${other.to}" and to "${to}". Remove one.`);
    else {
      const toPlace = config.placeOf('redirects', to);
      redirects.set(`${route}#${anchor}`, { route, anchor, to, fromPlace, toPlace });
    }
  }
  for (const { route, anchor, fromPlace } of redirects.values()) {
    if (pages.has(route) || redirects.has(`${route}#`)) continue;
    const message = `The redirect from "${route}#${anchor}" starts on a page that does not exist. Add a redirect for "${route}" itself.`;
    problems.push({ ...fromPlace, kind: 'brokenLink', message });
  }
  return { stated: [...redirects.values()], htmlCopies };
}

/** The rule for each source route, with its targets checked and every chain shortened to one step. */
export function resolveRedirects(
  redirects: Redirect[],
  links: Linker,
  base: string,
  problems: Problem[],
): Map<string, RedirectRule> {
  const steps = new Map<string, RedirectRule>();
  const set = (rules: Map<string, RedirectRule>, { route, anchor }: Redirect, to: string) => {
    const rule = rules.get(route);
    rules.set(route, anchor ? { ...rule, anchors: { ...rule?.anchors, [anchor]: to } } : { ...rule, to });
  };
  const firstSteps = redirects.map((redirect) => {
    const to = links.link(
      redirect.to.startsWith('#') ? redirect.route + redirect.to : redirect.to,
      redirect.toPlace,
    );
    set(steps, redirect, to);
    return { redirect, to };
  });

  const rules = new Map<string, RedirectRule>();
  for (const { redirect, to } of firstSteps) {
    const visited = new Set<string>();
    let url = to;
    for (let next: string | undefined = to; next !== undefined;) {
      url = next;
      const { path, search, hash } = splitHref(url);
      if (visited.has(path + hash)) {
        const message = `These redirects form a loop: ${[...visited, path + hash].join(' → ')}. Point one of them at a page.`;
        problems.push({ ...redirect.fromPlace, message });
        break;
      }
      visited.add(path + hash);
      const below = isExternal(url) ? undefined : withoutBase(path, base);
      const rule = below === undefined ? undefined : steps.get(normalizeRoute(decodePath(below)));
      next = rule && redirectTarget(rule, search, hash);
    }
    set(rules, redirect, url);
  }
  return rules;
}

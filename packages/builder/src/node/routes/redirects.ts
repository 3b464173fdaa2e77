import { decodePath, isExternal, splitHref, withoutBase } from '@lectern/theme/model';
import { redirectTarget, type RedirectRule } from '../../client/protocol.ts';
import type { Linker } from '../links/linker.ts';
import type { Config, ConfigOrigin } from '../model/config.ts';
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

/** The routes that redirects start from. */
export const movedRoutes = (given: Config['redirects']) => given.flatMap(({ from }) => from.map(routeOf));

/** One redirect for each source. Those that would hide a page or repeat another are reported. */
export function readRedirects(
  given: Config['redirects'],
  config: ConfigOrigin,
  pages: ReadonlyMap<string, unknown>,
  problems: Problem[],
): Redirect[] {
  const redirects = new Map<string, Redirect>();
  for (const { from: sources, to } of given) {
    for (const from of sources) {
      const { search, hash } = splitHref(from);
      const route = routeOf(from);
      const anchor = decodePath(hash.slice(1));
      const fromPlace = config.placeOf('redirects', from);
      const refuse = (reason: string) =>
        problems.push({ ...fromPlace, message: `The redirect from "${from}" ${reason}` });
      const other = redirects.get(`${route}#${anchor}`);
      if (isExternal(from) || search) refuse('must start from a path on this site, with no query.');
      else if (!anchor && pages.has(route))
        refuse('would hide the page at that route. Remove one of the two.');
      else if (other && other.to !== to)
        refuse(`is given twice, to "${other.to}" and to "${to}". Remove one.`);
      else
        redirects.set(`${route}#${anchor}`, {
          route,
          anchor,
          to,
          fromPlace,
          toPlace: config.placeOf('redirects', to),
        });
    }
  }
  for (const { route, anchor, fromPlace } of redirects.values()) {
    if (pages.has(route) || redirects.has(`${route}#`)) continue;
    const message = `The redirect from "${route}#${anchor}" starts on a page that does not exist. Add a redirect for "${route}" itself.`;
    problems.push({ ...fromPlace, kind: 'brokenLink', message });
  }
  return [...redirects.values()];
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
        const message = `These redirects go round in a loop: ${[...visited, path + hash].join(' → ')}. Point one of them at a page.`;
        problems.push({ ...redirect.fromPlace, message });
        break;
      }
      visited.add(path + hash);
      const rule = isExternal(url) ? undefined : steps.get(decodePath(withoutBase(path, base) ?? ''));
      next = rule && redirectTarget(rule, search, hash);
    }
    set(rules, redirect, url);
  }
  return rules;
}

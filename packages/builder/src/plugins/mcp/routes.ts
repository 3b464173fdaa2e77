import { decodePath, normalizeRoute, splitHref, withBase } from '@lectern/theme/model';
import type { Docs } from './Docs.ts';

/** The route in a link that the site wrote. The host of a full URL is dropped, so no request ever goes to it. */
export function routeIn(href: string): string {
  const { path } = splitHref(href.replace(/^(https?:)?\/\/[^/?#]*/i, ''));
  return normalizeRoute(
    decodePath(path)
      .normalize()
      .replace(/^\.\//, '')
      .replace(/\.mdx?$/, ''),
  );
}

/** The locale that an agent's path or URL lies in, and its route there. The path may lack the base. */
export async function locate(
  start: Docs,
  href: string,
  locale?: string,
): Promise<{ docs: Docs; route: string }> {
  const bases = start.localeBases();
  const typed = routeIn(href);
  const path = bases.some((base) => typed.startsWith(base)) ? typed : withBase(typed, bases.at(-1) ?? '/');
  const base = bases.find((one) => path.startsWith(one)) ?? start.base;
  const docs = await (locale ? start.inLocale(locale) : start.atBase(base));
  return { docs, route: docs.base + path.slice(base.length) };
}

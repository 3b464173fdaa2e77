import { fieldOf, withSlashes, type SiteRoutes } from '../../../toolkit.ts';
import type { Settings } from './Settings.ts';

/** Gives the old paths of a page, from its path as Docusaurus spells it. */
export type OldPathsOf = (path: string) => string[];

/** The rules of `@docusaurus/plugin-client-redirects`. `toExtensions` needs none, as `/a.html` is `/a/` here. */
export function readOldPaths(options: Settings): OldPathsOf {
  const extensions = options.ignore('id', 'toExtensions').list('fromExtensions').map(String);
  const create = options.get('createRedirects');
  return (path) => [
    ...(typeof create === 'function' ? [create(path) || []].flat().map(String) : []),
    ...(path === '/' ? [] : extensions.map((extension) => `${path.replace(/\/$/, '')}.${extension}`)),
  ];
}

/** Adds the route of Algolia's results page. Docusaurus passed it to `createRedirects`, but ours does not exist yet. */
export function withSearchPage(routes: SiteRoutes, search: unknown): SiteRoutes {
  const path = fieldOf(search, 'searchPagePath') ?? 'search';
  if (!fieldOf(search, 'appId') || typeof path !== 'string' || routes.isTaken(withSlashes(path)))
    return routes;
  return { ...routes, pages: [...routes.pages, withSlashes(path)] };
}

export function createdRedirects(
  { pages, isIndex }: SiteRoutes,
  rules: OldPathsOf[],
  trailingSlash: unknown,
) {
  const routes = new Set(pages);
  const isPage = (path: string) => routes.has(path.replace(/\/?$/, '/'));
  return pages.map((to) => {
    const path = to === '/' || (trailingSlash ?? isIndex(to)) ? to : to.slice(0, -1);
    return { to, from: rules.flatMap((rule) => rule(path)).filter((from) => !isPage(from)) };
  });
}

/** A blog with no folder still has a list page in Docusaurus, which is empty. Its URL leads to the home page. */
export function emptyBlogRedirects(
  { isTaken }: SiteRoutes,
  blogs: { options: Settings }[],
  others: { from: string[] }[],
) {
  const moved = new Set(others.flatMap(({ from }) => from.map(withSlashes)));
  const routes = blogs.map(({ options }) => withSlashes(options.text('routeBasePath') ?? 'blog'));
  return routes
    .filter((route) => !isTaken(route) && !moved.has(route))
    .map((route) => ({ from: [route], to: '/' }));
}

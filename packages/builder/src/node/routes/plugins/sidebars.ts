import { posix } from 'node:path';
import type { Breadcrumb, PluginSidebarItem, SidebarItem } from '@lectern/theme/model';
import type { Setup } from '../../model/config.ts';
import type { Route } from '../../model/site.ts';
import { routeFrom, urlOf } from '../../model/urls.ts';
import type { Doc } from '../scanDocs.ts';
import { Navigation } from '../sidebars/navigation.ts';
import type { Entry } from '../sidebars/types.ts';
import type { Contribution } from './PluginLoader.ts';

/** The nearest route above all of these. */
function commonParent(routes: string[]): string {
  let parent = routes[0] ?? '/';
  while (parent !== '/' && !routes.every((route) => route !== parent && route.startsWith(parent)))
    parent = posix.join(parent, '../');
  return parent;
}

/**
 * The sidebars that plugins give. If the site has a page at the common parent of a sidebar's routes, it comes first.
 */
function pluginNavigations(
  contributions: Contribution[],
  docs: Doc[],
  { config, locale }: Setup,
  branches: Map<string, SidebarItem[]>,
): Navigation[] {
  const toEntry = ({
    label,
    route,
    anchor,
    badge,
    className,
    items,
    collapsible = true,
  }: PluginSidebarItem): Entry => ({
    type: items ? 'category' : 'link',
    label,
    place: config.placeOf('plugins'),
    route: route && !anchor ? routeFrom(route) : undefined,
    href: route && urlOf(routeFrom(route), locale) + (anchor ? `#${encodeURIComponent(anchor)}` : ''),
    badge,
    className,
    collapsible,
    collapsed: collapsible,
    items: items?.map(toEntry),
  });

  const sidebars = contributions.flatMap(({ content }) => content.sidebar ?? []);
  return [...new Set(sidebars.map(({ name }) => name))].map((name) => {
    const items = sidebars.flatMap((sidebar) => (sidebar.name === name ? sidebar.items : []));
    const parent = commonParent(items.flatMap(({ route }) => route ?? []));
    const head = parent === '/' ? undefined : docs.find(({ route }) => route === parent);
    if (head) items.unshift({ label: head.source.frontMatter.sidebar_label ?? head.title, route: parent });
    return new Navigation(name, items.map(toEntry), branches);
  });
}

/** A group is often named after its main page: "Applications › Applications". */
const withoutRepeats = (crumbs: Breadcrumb[]) =>
  crumbs.filter(({ label }, index) => label.toLowerCase() !== crumbs[index + 1]?.label.toLowerCase());

/** Gives each page that a plugin's sidebar lists that sidebar, with its breadcrumbs and neighbours. */
export function addPluginSidebars(
  contributions: Contribution[],
  routes: Map<string, Route>,
  docs: Doc[],
  setup: Setup,
  branches: Map<string, SidebarItem[]>,
): void {
  for (const navigation of pluginNavigations(contributions, docs, setup, branches)) {
    for (const [path, route] of routes) {
      if (!navigation.has(path)) continue;
      routes.set(path, {
        ...route,
        title: route.title ?? navigation.labelOf(path),
        async load(site, highlight) {
          const draft = await route.load(site, highlight);
          const around = navigation.around(path);
          if (draft.data.kind === 'doc')
            Object.assign(draft.data, around, { breadcrumbs: withoutRepeats(around.breadcrumbs) });
          return draft;
        },
      });
    }
  }
}

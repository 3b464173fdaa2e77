import { posix } from 'node:path';
import type { PluginContent, PluginSidebarItem, SidebarItem } from '@lectern/theme/model';
import type { Config } from '../../config/loadConfig.ts';
import type { Doc } from '../scanDocs.ts';
import { Navigation } from '../sidebars/navigation.ts';
import type { Entry } from '../sidebars/types.ts';
import { routeFrom, urlOf } from '../../model/urls.ts';

/** The nearest route above all of these. */
function commonParent(routes: string[]): string {
  let parent = routes[0] ?? '/';
  while (parent !== '/' && !routes.every((route) => route !== parent && route.startsWith(parent)))
    parent = posix.join(parent, '../');
  return parent;
}

/** The sidebars that plugins give. A page of the site at the common parent of one's routes heads it. */
export function pluginNavigations(
  contents: PluginContent[],
  docs: Doc[],
  config: Config,
  branches: Map<string, SidebarItem[]>,
): Navigation[] {
  const toEntry = ({ label, route, items, collapsible = true }: PluginSidebarItem): Entry => ({
    type: items ? 'category' : 'link',
    label,
    place: config.placeOf('plugins'),
    route: route && routeFrom(route),
    href: route && urlOf(routeFrom(route), config.base),
    collapsible,
    collapsed: collapsible,
    items: items?.map(toEntry),
  });

  const sidebars = contents.flatMap(({ sidebar }) => sidebar ?? []);
  return [...new Set(sidebars.map(({ name }) => name))].map((name) => {
    const items = sidebars.flatMap((sidebar) => (sidebar.name === name ? sidebar.items : []));
    const parent = commonParent(items.flatMap(({ route }) => route ?? []));
    const head = parent === '/' ? undefined : docs.find(({ route }) => route === parent);
    if (head) items.unshift({ label: head.source.frontMatter.sidebar_label ?? head.title, route: parent });
    return new Navigation(name, items.map(toEntry), branches);
  });
}

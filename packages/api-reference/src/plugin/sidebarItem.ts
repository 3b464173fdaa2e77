import type { PluginSidebarItem } from '@lectern/theme/model';
import { methodTone } from '../model/methodTone.ts';
import { OBJECT_ANCHOR, objectTitle } from '../model/resourceObject.ts';
import type { Group, Resource } from '../model/resources.ts';
import { routeOf, type Api } from './loadApi.ts';
import { isOwnedBy } from './pagePlan.ts';

function resourceItem(api: Api, resource: Resource): PluginSidebarItem {
  const route = routeOf(api, resource);
  const { object, isSplit } = api.plans.get(resource) ?? {};
  const operations = resource.operations.map((operation): PluginSidebarItem => {
    const { summary, method, anchor } = operation;
    const location = isSplit ? api.locations.get(operation) : undefined;
    return {
      label: summary,
      badge: { label: method, tone: methodTone(method) },
      route: location?.route ?? route,
      // With an anchor, the row is only a link, and the page keeps its place under the operation's first tag.
      anchor: location && isOwnedBy(operation, resource) ? undefined : anchor,
    };
  });
  const items = object
    ? [{ label: objectTitle(object, api.labels), route, anchor: OBJECT_ANCHOR }, ...operations]
    : operations;
  return {
    label: resource.title,
    route,
    className: 'lectern-sidebar-dense',
    items: items.length > 0 ? items : undefined,
  };
}

function groupItems(api: Api, { title, resources }: Group): PluginSidebarItem[] {
  const items = resources.map((resource) => resourceItem(api, resource));
  const addsNothing = items.length === 1 && items[0]?.label.toLowerCase() === title?.toLowerCase();
  return title === undefined || addsNothing ? items : [{ label: title, items }];
}

/** An API's branch of the sidebar: its groups, their resources, and their operations. */
export function sidebarItem(api: Api): PluginSidebarItem {
  const items = api.groups.flatMap((group) => groupItems(api, group));
  return { label: api.title, route: api.options.route, items: items.length > 0 ? items : undefined };
}

import type { RedirectRule } from '../../client/protocol.ts';
import { urlOf, type UrlStyle } from '../model/urls.ts';
import { mainRoute, type DocsArea } from './docsArea.ts';
import type { RouteTable } from './RouteTable.ts';

/** Where the site or an area has no index page, its root leads to its first page. */
export function rootRedirects(
  areas: DocsArea[],
  table: RouteTable,
  style: UrlStyle,
): Map<string, RedirectRule> {
  const latest = areas.find(({ area }) => area.version.isLast);
  const [firstRoute] = table.routes.keys();
  const roots = [
    ...areas.map((docsArea) => [docsArea.area.route, mainRoute(docsArea)] as const),
    ['/', latest ? mainRoute(latest) : firstRoute] as const,
  ];
  const rules = new Map<string, RedirectRule>();
  for (const [route, first] of roots) {
    if (first !== undefined && table.fileAt(route) === undefined && !rules.has(route))
      rules.set(route, { to: urlOf(first, style), isTemporary: true });
  }
  return rules;
}

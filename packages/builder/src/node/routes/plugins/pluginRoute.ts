import type { PluginPage, Problem } from '@lectern/theme/model';
import { Linker, type Targets } from '../../links/linker.ts';
import { messageOf } from '../../model/problem.ts';
import type { LoadedPage, Route } from '../route.ts';
import { routeFrom } from '../../model/urls.ts';
import { withModule } from './withModule.ts';

export function pluginRoute(pluginPage: PluginPage): Route {
  const { place } = pluginPage;
  const path = routeFrom(pluginPage.route);
  return {
    path,
    place,
    load: (targets) =>
      loadPage(pluginPage, path, targets).catch((error: unknown) => ({
        page: { kind: 'doc', title: path, content: [], toc: [], breadcrumbs: [] },
        problems: [{ ...place, message: `The page ${path} could not be made: ${messageOf(error)}` }],
      })),
  };
}

async function loadPage(pluginPage: PluginPage, route: string, targets: Targets): Promise<LoadedPage> {
  // The HTML parser is slow to load, and most sites have no plugin.
  const { createSafeMarkdown } = await import('./safeMarkdown.ts');
  const problems: Problem[] = [];
  const mild: Problem[] = [];
  const origin = { route, folder: targets.config.root };
  const strictLinks = new Linker(targets, problems, origin);
  const mildLinks = new Linker(targets, mild, origin);
  const markdown = createSafeMarkdown(({ brokenLinks }) => (brokenLinks ? mildLinks : strictLinks));

  const {
    module,
    anchors,
    searchRecords,
    markdown: twin,
    tabTitle,
    toc = [],
    ...page
  } = await pluginPage.load({ markdown });
  const { content, modules } = withModule(page.content, module, pluginPage.place);
  const asWarning = <Item>(item: Item) => ({ ...item, kind: 'warning' as const });
  return {
    page: { ...page, kind: 'doc', content, toc, breadcrumbs: [] },
    tabTitle,
    modules,
    anchors: new Set(anchors),
    searchRecords,
    markdown: twin,
    anchorLinks: [...strictLinks.anchorLinks, ...mildLinks.anchorLinks.map(asWarning)],
    problems: [...problems, ...mild.map(asWarning)],
  };
}

import type { PluginPage, Problem } from '@lectern/theme/model';
import { Linker } from '../links/linker.ts';
import type { Route } from '../routes/route.ts';
import { withModule } from './withModule.ts';

export function pluginRoute(pluginPage: PluginPage): Route {
  const { route, place } = pluginPage;
  return {
    path: route,
    place,
    async load(targets) {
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
      const { content, modules } = withModule(page.content, module, place);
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
    },
  };
}

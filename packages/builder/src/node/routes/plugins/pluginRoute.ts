import { resolve } from 'node:path';
import type { ContentNode, DocPageData } from '@lectern/theme/model';
import { isFile } from '../../files/paths.ts';
import { callHook } from '../../hooks/callHook.ts';
import { checkedPage } from '../../hooks/results.ts';
import type { Config } from '../../model/config.ts';
import type { PageDraft } from '../../model/page.ts';
import type { LecternPlugin } from '../../model/plugin.ts';
import type { PageContent, PageDefinition } from '../../model/pluginContent.ts';
import { problemsOf, type Place } from '../../model/problem.ts';
import type { Route } from '../../model/site.ts';
import { routeFrom } from '../../model/urls.ts';
import type { Sources } from '../Sources.ts';
import { emptyPage } from './emptyPage.ts';
import { PageToolbox } from './PageToolbox.ts';
import { withModule } from './withModule.ts';

export function pluginRoute(
  definition: PageDefinition,
  plugin: LecternPlugin,
  config: Config,
  sources: Sources,
): Route {
  const path = routeFrom(definition.route);
  const file = definition.file && resolve(config.root, definition.file);
  const place = definition.place ?? (file ? { file, line: 1 } : config.placeOf('plugins', plugin.name));
  return {
    path,
    file,
    place,
    title: definition.title,
    async load(site, highlight) {
      const toolbox = new PageToolbox(site, path, sources, highlight);
      try {
        return await callHook({ plugin, hook: 'pages', origin: config, page: path, place }, async () =>
          toDraft(checkedPage(await definition.load(toolbox.tools)), toolbox, place, config.root),
        );
      } catch (error) {
        return {
          data: emptyPage(path),
          problems: problemsOf(error),
        };
      }
    },
  };
}

/** What is not a file is left to the bundler, which knows packages and `@site/`. */
function locateModule(module: string, root: string): string {
  const file = resolve(root, module);
  return isFile(file) ? file : module;
}

function toDraft(page: PageContent, toolbox: PageToolbox, place: Place, root: string): PageDraft {
  const {
    module,
    layout,
    anchors,
    reachesAnchor,
    searchRecords,
    markdown,
    tabTitle,
    head,
    image,
    keywords,
    unlisted,
    ...shown
  } = page;
  const body: ContentNode[] = layout
    ? [{ tag: layout.component, props: layout.props, children: page.content }]
    : page.content;
  const found = toolbox.results();
  const { content, modules } = withModule(body, module && locateModule(module, root), place, found.modules);
  const { toc = [], breadcrumbs = [] } = shown;
  const data: DocPageData = {
    ...shown,
    kind: 'doc',
    content,
    toc,
    breadcrumbs,
    hasOwnLayout: layout && true,
  };
  return {
    ...found,
    data,
    searchRecords,
    markdown,
    tabTitle,
    head,
    image,
    keywords,
    unlisted,
    modules: [...modules, ...found.modules],
    anchors: new Set([...(anchors ?? []), ...found.anchors]),
    reachesAnchor,
  };
}

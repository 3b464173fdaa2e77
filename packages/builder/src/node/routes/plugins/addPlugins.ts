import { posix } from 'node:path';
import type { Problem, SidebarItem } from '@lectern/theme/model';
import type { Config } from '../../config/loadConfig.ts';
import type { Route } from '../route.ts';
import type { Doc } from '../scanDocs.ts';
import type { PluginAdditions } from './additions.ts';
import { loadPlugins } from './loadPlugins.ts';
import { pluginRoute } from './pluginRoute.ts';
import { pluginNavigations } from './sidebars.ts';

interface SiteSoFar {
  docs: Doc[];
  routes: Map<string, Route>;
  addRoute: (route: Route) => void;
  problems: Problem[];
}

export async function addPlugins(
  config: Config,
  { docs, routes, addRoute, problems }: SiteSoFar,
): Promise<PluginAdditions> {
  const { contents, watched, ...loaded } = await loadPlugins(config);
  problems.push(...loaded.problems);
  for (const page of contents.flatMap(({ pages = [] }) => pages)) addRoute(pluginRoute(page));

  const branches = new Map<string, SidebarItem[]>();
  for (const navigation of pluginNavigations(contents, docs, config, branches)) {
    for (const [path, route] of routes) {
      if (!navigation.has(path)) continue;
      routes.set(path, {
        ...route,
        async load(targets) {
          const result = await route.load(targets);
          if (result.page.kind === 'doc') Object.assign(result.page, navigation.around(path));
          return result;
        },
      });
    }
  }
  return {
    files: new Map(
      contents
        .flatMap(({ files = {} }) => Object.entries(files))
        .map(([path, text]) => [posix.join('/', path), text]),
    ),
    components: new Map(contents.flatMap(({ components = {} }) => Object.entries(components))),
    branches,
    watched,
  };
}

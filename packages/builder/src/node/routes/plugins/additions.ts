import { resolve } from 'node:path';
import type { PluginComponent, SiteData } from '@lectern/theme/model';
import { callHookSync } from '../../hooks/callHook.ts';
import { publishedPath } from '../../hooks/outputPaths.ts';
import { checkedNodes, checkedSiteData } from '../../hooks/results.ts';
import type { Config } from '../../model/config.ts';
import { displayPath, problemsOf, type Problem } from '../../model/problem.ts';
import type { PluginAdditions } from '../../model/site.ts';
import type { Contribution, PluginLoader } from './PluginLoader.ts';

function componentsOf({ plugin, content: { components = {} } }: Contribution, origin: Config) {
  return Object.entries(components).map(([name, expand]): [string, PluginComponent] => [
    name,
    (use) => {
      const page = `<${name}> in ${displayPath(use.place.file, origin.root)}`;
      return callHookSync(
        { plugin, hook: 'components', origin, page, place: use.place },
        () => expand(use),
        checkedNodes,
      );
    },
  ]);
}

/** All that the plugins add, besides routes, sidebars and redirects. */
export function collectAdditions(
  all: Contribution[],
  { host, watched }: PluginLoader,
  config: Config,
): PluginAdditions {
  const contents = all.map(({ content }) => content);
  const fromRoot = (path: string) => resolve(config.root, path);
  const outputs: PluginAdditions['outputs'] = new Map();
  for (const { plugin, content } of all)
    if (content.outputs) outputs.set(plugin, [...(outputs.get(plugin) ?? []), ...content.outputs]);
  const provider = contents.find(({ searchProvider }) => searchProvider)?.searchProvider;
  return {
    host,
    watched,
    outputs,
    files: new Map(
      contents
        .flatMap(({ files = {} }) => Object.entries(files))
        .map(([path, file]) => [publishedPath(path), file]),
    ),
    components: new Map(all.flatMap((contribution) => componentsOf(contribution, config))),
    styles: contents.flatMap(({ styles = [] }) => styles.map(fromRoot)),
    scripts: contents.flatMap(({ scripts = [] }) => scripts.map(fromRoot)),
    searchProvider: provider && fromRoot(provider),
    folders: all.flatMap(({ folders }) => folders),
  };
}

export function withPluginSiteData(
  given: SiteData,
  all: Contribution[],
  origin: Config,
  problems: Problem[],
): SiteData {
  let data = given;
  for (const { plugin, content } of all) {
    try {
      data =
        callHookSync({ plugin, hook: 'siteData', origin }, () => content.siteData?.(data), checkedSiteData) ??
        data;
    } catch (error) {
      problems.push(...problemsOf(error));
    }
  }
  return data;
}

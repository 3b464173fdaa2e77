import type { PluginContent, PluginHost, PluginSidebarItem } from '@lectern/theme/model';
import { writeJson } from '../model/json.ts';
import { WEBHOOKS_TAG } from '../model/operations.ts';
import { frontPage } from './frontPage.ts';
import { guideComponents, type ApiList } from './guideComponents.ts';
import { apiName, loadApi, routeOf, type Api } from './loadApi.ts';
import { checkOptions, type ApiReferenceOptions } from './options.ts';
import { resourcePage } from './resourcePage.ts';
import { withTranslation } from './withTranslation.ts';

// A guide may name an operation without its API, so each plugin call must know the site's others.
const apisBySite = new WeakMap<PluginHost, ApiList>();

function sidebarItem(api: Api): PluginSidebarItem {
  const items = api.groups.flatMap(({ title, resources }): PluginSidebarItem[] => {
    const links = resources.map((resource) => ({ label: resource.title, route: routeOf(api, resource) }));
    return title === undefined ? links : [{ label: title, items: links }];
  });
  return { label: api.title, route: api.options.route, items: items.length > 0 ? items : undefined };
}

/** What the explorer needs of the layout. */
function layoutJson({ title, groups }: Api): string {
  const tags = groups.map((group) => ({
    title: group.title,
    resources: [...new Set(group.resources.map(({ tag }) => tag))].filter((tag) => tag !== WEBHOOKS_TAG),
  }));
  return JSON.stringify({ title, groups: tags.filter(({ resources }) => resources.length > 0) });
}

export async function pluginContent(given: ApiReferenceOptions, site: PluginHost): Promise<PluginContent> {
  const options = checkOptions(given, site);
  const api =
    options &&
    (await loadApi(await withTranslation(options, site.lang), site).catch((error: unknown) => {
      const problems = site.problemsOf(error);
      if (problems.length > 0) return void problems.forEach((problem) => site.report(problem));
      // The parsers trip over some values of the wrong type, and do not say where.
      const message = `This description cannot be read (${String(error)}). Look for a key with an empty or wrong value.`;
      return void site.report({ file: options.description, line: 1, message });
    }));
  const apis = apisBySite.get(site) ?? [];
  apisBySite.set(site, apis);
  apis.push({ name: apiName(String(given.route)), api });
  const components = guideComponents(apis, site);
  if (!api) return { components };

  const { route } = api.options;
  return {
    components,
    pages: [frontPage(api), ...api.resources.map((resource) => resourcePage(api, resource))],
    files: { [`${route}openapi.json`]: writeJson(api.document), [`${route}layout.json`]: layoutJson(api) },
    sidebar: { name: 'api-reference', items: [sidebarItem(api)] },
  };
}

import type { PluginContent, PluginHost, PluginPage } from '@lectern/theme/model';
import { writeJson } from '../model/json.ts';
import { WEBHOOKS_TAG } from '../model/operations.ts';
import { frontPage } from './frontPage.ts';
import { guideComponents, type ApiList } from './guideComponents.ts';
import { apiName, loadApi, type Api } from './loadApi.ts';
import { operationPage } from './operationPage.ts';
import { checkOptions, type ApiReferenceOptions } from './options.ts';
import { isOwnedBy } from './pagePlan.ts';
import { reportUnreadable } from './reportUnreadable.ts';
import { formerPage, resourcePage } from './resourcePage.ts';
import { sidebarItem } from './sidebarItem.ts';
import { withTranslation } from './withTranslation.ts';

// A guide may name an operation without its API, so each plugin call must know the site's others.
const apisBySite = new WeakMap<PluginHost, ApiList>();

/** What the explorer needs of the layout. */
function layoutJson({ title, groups }: Api): string {
  const tags = groups.map((group) => ({
    title: group.title,
    resources: [...new Set(group.resources.map(({ tag }) => tag))].filter((tag) => tag !== WEBHOOKS_TAG),
  }));
  return JSON.stringify({ title, groups: tags.filter(({ resources }) => resources.length > 0) });
}

function pagesOf(api: Api): PluginPage[] {
  const pages = api.resources.flatMap((resource) => {
    const apart = api.plans.get(resource)?.isSplit ? resource.operations : [];
    return [
      resourcePage(api, resource),
      ...apart.filter((one) => isOwnedBy(one, resource)).map((one) => operationPage(api, resource, one)),
    ];
  });
  return [frontPage(api), ...pages, ...api.former.map((part) => formerPage(api, part))];
}

export interface ApiContent extends PluginContent {
  /** Gives the files that the pages have made, once all are loaded. */
  finish?: () => Record<string, string>;
}

export async function pluginContent(given: ApiReferenceOptions, site: PluginHost): Promise<ApiContent> {
  const options = checkOptions(given, site);
  const api =
    options &&
    (await loadApi(await withTranslation(options, site.lang), site).catch((error: unknown) =>
      reportUnreadable(error, options.description, site),
    ));
  const apis = apisBySite.get(site) ?? [];
  apisBySite.set(site, apis);
  apis.push({ name: apiName(String(given.route)), api });
  const components = guideComponents(apis, site);
  if (!api) return { components };

  const { route } = api.options;
  const changelog = api.options.changelog?.length
    ? await (await import('./changelog.ts')).changelogOf(api)
    : undefined;
  const branch = sidebarItem(api);
  if (changelog) branch.items = [changelog.row, ...(branch.items ?? [])];
  return {
    components,
    pages: [...pagesOf(api), ...(changelog ? [changelog.page] : [])],
    outputs: [api.deferred.outputs, api.deferredSamples.outputs],
    finish: () => ({ ...api.deferred.published(), ...api.deferredSamples.published() }),
    files: {
      [`${route}openapi.json`]: writeJson(api.document),
      [`${route}layout.json`]: layoutJson(api),
      ...changelog?.files,
    },
    sidebar: { name: 'api-reference', items: [branch] },
  };
}

import { posix } from 'node:path';
import type { ContentNode, PluginHost } from '@lectern/theme/model';
import { descriptionText } from '../model/descriptionText.ts';
import { asObject, asText } from '../model/json.ts';
import { defaultApiLabels, type ApiLabels } from '../model/labels.ts';
import { listOperations, type Operation } from '../model/operations.ts';
import { unusedSchemas } from '../model/otherSchemas.ts';
import { groupResources, tagsOf, type Group, type Resource } from '../model/resources.ts';
import { DeferredFields, type AnchorScope } from './DeferredFields.ts';
import { DeferredSamples } from './DeferredSamples.ts';
import { loadDescription, type Description } from './loadDescription.ts';
import { loadLayout, type LayoutFile } from './loadLayout.ts';
import type { ApiReferenceOptions } from './options.ts';
import { planPages, type PagePlan } from './pagePlan.ts';
import { omissionsOf } from './omissions.ts';

/** One API, ready to be made into pages. */
export interface Api extends Omit<Description, 'placeAt' | 'ignored'>, PagePlan {
  site: PluginHost;
  options: ApiReferenceOptions;
  title: string;
  labels: ApiLabels;
  layout?: LayoutFile;
  groups: Group[];
  resources: Resource[];
  /** The numbered pages of version 0.1. Their routes still lead to their operations. */
  former: Resource[];
  /** The names of the schemas that no operation shows. */
  otherSchemas: string[];
  /** The link to each operation. One with several tags is on several pages, and the link leads to that of its first tag. */
  hrefs: Map<Operation, string>;
  deferred: DeferredFields;
  deferredSamples: DeferredSamples;
  /** The anchors of each operation's page, once that is loaded. */
  scopes: Map<Operation, AnchorScope>;
  /** Caches of rendered Markdown and of highlighted code. Many pages have the same text. */
  rendered: Map<string, ContentNode[]>;
  highlighted: Map<string, string[]>;
}

/** What guides call the API at a route. */
export const apiName = (route: string) => posix.basename(route);

export const routeOf = ({ options }: Pick<Api, 'options'>, { slug }: Resource) => `${options.route}${slug}/`;

/** The route of an operation's own page, or of its resource's with its anchor. */
export function routeTo({ locations }: PagePlan, operation: Operation): string {
  const { route = '', anchor } = locations.get(operation) ?? {};
  return anchor ? `${route}#${anchor}` : route;
}

/** The Markdown at the top of the front page. */
export function introductionOf({ layout, document, labels }: Api): string {
  const { description, summary } = asObject(document.info);
  const text = descriptionText(
    { description: description ?? summary, externalDocs: document.externalDocs },
    labels.externalDocs,
  );
  return layout?.introduction ?? text;
}

export async function loadApi(options: ApiReferenceOptions, site: PluginHost): Promise<Api | undefined> {
  const description = await loadDescription(options.description, site, options.remoteRefs === true);
  if (!description) return undefined;
  const { document, placeOf, placeAt, ignored } = description;
  const labels = { ...defaultApiLabels, ...options.labels };
  const operations = listOperations(document);
  if (operations.length === 0)
    site.report({
      file: options.description,
      line: 1,
      kind: 'warning',
      message: 'This description has no operations. Add some under "paths".',
    });

  const otherSchemas = unusedSchemas(document);
  for (const { path, message } of [...omissionsOf(document, otherSchemas), ...ignored])
    site.report({ ...placeAt(path), kind: 'warning', message });

  const tags = [...tagsOf(document, operations).keys()];
  const { operationPages } = options;
  for (const tag of Array.isArray(operationPages) ? operationPages.map(String) : [])
    if (!tags.includes(tag))
      site.report({
        ...site.placeInConfig('plugins', 'operationPages', tag),
        message: `"operationPages" names "${tag}", which is not a tag of the description. ${site.suggest(tag, tags, 'Remove it.')}`,
      });

  const layout = options.layout === undefined ? undefined : loadLayout(options.layout, tags, site);
  const { groups, former } = groupResources(document, operations, layout ?? {}, labels);
  const resources = groups.flatMap((group) => group.resources);
  const plan = planPages(document, resources, options);
  const hrefs = new Map<Operation, string>();
  for (const operation of resources.flatMap((resource) => resource.operations)) {
    const { route = '', anchor } = plan.locations.get(operation) ?? {};
    hrefs.set(operation, site.url(route) + (anchor ? `#${encodeURIComponent(anchor)}` : ''));
  }
  return {
    document,
    placeOf,
    ...plan,
    site,
    options,
    title: layout?.title ?? asText(asObject(document.info).title) ?? 'API',
    labels,
    layout,
    groups,
    resources,
    former,
    otherSchemas,
    hrefs,
    deferred: new DeferredFields(options.route, (path) => site.url(path)),
    deferredSamples: new DeferredSamples(options.route),
    scopes: new Map(),
    rendered: new Map(),
    highlighted: new Map(),
  };
}

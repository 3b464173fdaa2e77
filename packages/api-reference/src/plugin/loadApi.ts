import { posix } from 'node:path';
import type { PluginHost } from '@lectern/theme/model';
import { asObject, asText } from '../model/json.ts';
import { defaultApiLabels, type ApiLabels } from '../model/labels.ts';
import { listOperations, type Operation } from '../model/operations.ts';
import { groupResources, tagsOf, type Group, type Resource } from '../model/resources.ts';
import { loadDescription, type Description } from './loadDescription.ts';
import { loadLayout, type LayoutFile } from './loadLayout.ts';
import type { ApiReferenceOptions } from './options.ts';

/** One API, ready to be made into pages. */
export interface Api extends Description {
  site: PluginHost;
  options: ApiReferenceOptions;
  title: string;
  labels: ApiLabels;
  layout?: LayoutFile;
  groups: Group[];
  resources: Resource[];
  /** The link to each operation. One with several tags is on several pages, and its first tag's is its own. */
  hrefs: Map<Operation, string>;
}

/** What guides call the API at a route. */
export const apiName = (route: string) => posix.basename(route);

export const routeOf = ({ options }: Pick<Api, 'options'>, { slug }: Resource) => `${options.route}${slug}/`;

export async function loadApi(options: ApiReferenceOptions, site: PluginHost): Promise<Api | undefined> {
  const description = await loadDescription(options.description, site, options.remoteRefs === true);
  if (!description) return undefined;
  const { document } = description;
  const labels = { ...defaultApiLabels, ...options.labels };
  const operations = listOperations(document);
  if (operations.length === 0)
    site.report({
      file: options.description,
      line: 1,
      kind: 'warning',
      message: 'This description has no operations. Add some under "paths".',
    });

  const layout =
    options.layout === undefined
      ? undefined
      : loadLayout(options.layout, [...tagsOf(document, operations).keys()], site);
  const groups = groupResources(document, operations, layout ?? {}, labels);
  const resources = groups.flatMap((group) => group.resources);
  const hrefs = new Map<Operation, string>();
  for (const resource of resources) {
    for (const operation of resource.operations.filter(({ tags }) => tags[0] === resource.tag))
      hrefs.set(
        operation,
        `${site.url(routeOf({ options }, resource))}#${encodeURIComponent(operation.anchor)}`,
      );
  }
  const title = layout?.title ?? asText(asObject(document.info).title) ?? 'API';
  return { ...description, site, options, title, labels, layout, groups, resources, hrefs };
}

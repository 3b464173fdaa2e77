import type { ContentNode, PluginComponent, PluginHost } from '@lectern/theme/model';
import { asText } from '../model/json.ts';
import type { Operation } from '../model/operations.ts';
import { requestSamples } from '../model/samples/requestSamples.ts';
import { SAMPLE_TABS_GROUP } from '../model/samples/tabsGroup.ts';
import type { Api } from './loadApi.ts';

/** The APIs of a site with the names that guides use. One that failed to load has only its name. */
export type ApiList = { name: string; api?: Api }[];

interface Found {
  api: Api;
  operation: Operation;
  href: string;
}

const PROPS = ['api', 'method', 'path'];

/** The operation that a tag names, or what is wrong with the tag. Nothing, where a broken description may hold it. */
function findOperation(
  tag: string,
  { props }: Parameters<PluginComponent>[0],
  apis: ApiList,
  site: PluginHost,
): Found | string | undefined {
  const [name, method, path] = PROPS.map((key) => asText(props[key]));
  const unknown = Object.keys(props).find((key) => !PROPS.includes(key));
  if (unknown)
    return `<${tag}> has no "${unknown}". ${site.suggest(unknown, PROPS, 'It takes api, method and path.')}`;
  if (!method || !path)
    return `<${tag}> needs a method and a path, as in <${tag} method="GET" path="/users/" />.`;

  const names = apis.map((one) => one.name);
  const searched = apis.filter((one) => name === undefined || one.name === name);
  if (searched.length === 0)
    return `There is no API "${name}". ${site.suggest(name ?? '', names, `The APIs are ${names.join(', ')}.`)}`;
  const all = searched.flatMap((one) =>
    [...(one.api?.hrefs ?? [])].flatMap(([operation, href]) =>
      one.api ? { ...one, api: one.api, operation, href } : [],
    ),
  );
  const atPath = all.filter(({ operation }) => operation.path === path);
  const [found, ...others] = atPath.filter(({ operation }) => operation.method === method.toUpperCase());
  const wanted = `${method.toUpperCase()} ${path}`;
  if (found && others.length > 0)
    return `Several APIs have ${wanted}. Add ${[found, ...others].map((one) => `api="${one.name}"`).join(' or ')}.`;
  if (found || searched.some(({ api }) => !api)) return found;

  const advice =
    atPath.length > 0
      ? `That path has ${[...new Set(atPath.map(({ operation }) => operation.method))].join(', ')}.`
      : site.suggest(
          path,
          all.map(({ operation }) => operation.path),
          'Write the path exactly as it is in the description.',
        );
  return `${wanted} is not an operation${name ? ` of the API "${name}"` : ''}. ${advice}`;
}

/** `<Operation>` and `<OperationSample>`. They expand to the theme's own components, so a guide loads no more code. */
export function guideComponents(apis: ApiList, site: PluginHost): Record<string, PluginComponent> {
  const component =
    (tag: string, expand: (found: Found, children: ContentNode[]) => ContentNode): PluginComponent =>
    (use) => {
      const found = findOperation(tag, use, apis, site);
      if (typeof found === 'string') use.report({ ...use.place, message: found });
      return typeof found === 'object' ? [expand(found, use.children)] : use.children;
    };

  return {
    Operation: component('Operation', ({ operation: { method, path, summary }, href }, children) => ({
      tag: 'a',
      props: {
        href,
        title: children.length > 0 ? `${method} ${path}` : summary,
        className: 'lectern-api-link',
      },
      children:
        children.length > 0
          ? children.flatMap((child) =>
              typeof child === 'object' && 'tag' in child && child.tag === 'p'
                ? (child.children ?? [])
                : [child],
            )
          : [{ tag: 'code', children: [`${method} ${path}`] }],
    })),
    OperationSample: component('OperationSample', ({ api, operation }) => ({
      tag: 'Tabs',
      props: { groupId: SAMPLE_TABS_GROUP, 'aria-label': api.labels.requestSamples },
      children: requestSamples(api.document, operation, api.options.languages).map(
        ({ tab, label, language, code }) => ({
          tag: 'TabItem',
          props: { value: tab, label },
          children: [site.codeBlock(code, language)],
        }),
      ),
    })),
  };
}

import type { ContentNode, PluginPage } from '@lectern/theme/model';
import { outlineOf } from '../model/explorerOutline.ts';
import { aboutOf, serverVariables } from '../model/about.ts';
import { asList, asObject, asText, isObject } from '../model/json.ts';
import { blocks, escapeMarkdown, inlineCode } from '../model/markdown.ts';
import { listOperations, serverUrl } from '../model/operations.ts';
import { otherSchemaFields } from '../model/otherSchemas.ts';
import { schemeFields } from '../model/schemeFields.ts';
import { linesOf, textOf } from '../model/searchRecords.ts';
import { introductionOf, routeOf, type Api } from './loadApi.ts';
import { COMPONENTS_FILE, createPageTools, summarise, tryItOf } from './pageTools.ts';

/** `/tag` and `/tag/operationId`, which the explorer opens. It is not in the page's HTML. */
function explorerAnchors({ document }: Api): string[] {
  const operations = listOperations(document).filter(({ kind }) => !kind);
  return outlineOf(document, operations, { groups: [] })
    .flatMap(({ resources }) => resources)
    .flatMap(({ id, entries }) => [id, ...entries.map((entry) => entry.id)])
    .flatMap((id) => [id, `!${id}`]);
}

export function frontPage(api: Api): PluginPage {
  const { site, options, document, labels, layout, title } = api;
  return {
    route: options.route,
    place: site.placeInConfig('plugins', options.route),
    load(tools) {
      const page = createPageTools(api, tools, []);
      const info = asObject(document.info);
      const text = introductionOf(api);
      const introduction = page.introduction(text, layout?.introduction ? layout : undefined);
      const schemes = schemeFields(page.context);
      const servers = asList(document.servers)
        .filter(isObject)
        .map((server) => ({
          url: serverUrl(server) || '/',
          description: asText(server.description ?? server.name),
        }));
      const variables = serverVariables(page.context);
      const others = otherSchemaFields(api.otherSchemas, page.context);
      const about = aboutOf(info, labels);
      const groups = api.groups.map((group) => ({
        title: group.title,
        resources: group.resources.map((resource) => ({
          title: resource.title,
          href: site.url(routeOf(api, resource)),
          operations: resource.operations.length,
        })),
      }));
      const { descriptionUrl } = tryItOf(api);
      const section = (
        key: 'serverVariables' | 'otherSchemas' | 'authentication' | 'resources' | 'explorer',
        body: ContentNode,
      ) => [
        { tag: 'Heading', props: { level: 2, id: page.context.anchor(key) }, children: [labels[key]] },
        body,
      ];

      return {
        title,
        description: summarise(textOf(introduction)),
        lead: info.description === undefined ? undefined : asText(info.summary),
        fullWidth: true,
        module: COMPONENTS_FILE,
        content: page.withLabels([
          ...introduction,
          { tag: 'ApiSummary', props: { servers, version: asText(info.version), descriptionUrl, about } },
          ...(variables.length > 0
            ? section('serverVariables', { tag: 'FieldList', props: { fields: variables } })
            : []),
          ...(schemes.length > 0
            ? section('authentication', { tag: 'FieldList', props: { fields: schemes } })
            : []),
          ...section('resources', { tag: 'ResourceIndex', props: { groups } }),
          ...(others.length > 0
            ? section('otherSchemas', { tag: 'FieldList', props: { fields: others, hideRequired: true } })
            : []),
          ...section('explorer', {
            tag: 'ApiExplorer',
            props: {
              descriptionUrl,
              layoutUrl: site.url(`${options.route}layout.json`),
              servers: options.servers,
              sandbox: options.sandbox,
            },
          }),
        ]),
        anchors: [...page.finish().anchors, ...explorerAnchors(api)],
        reachesAnchor: (anchor) => page.scope.reaches(anchor),
        searchRecords: [{ text: linesOf(introduction), keywords: servers.map(({ url }) => url) }],
        markdown: `${blocks(
          `# ${escapeMarkdown(title)}`,
          text,
          ...servers.map(({ url }) => `${labels.baseUrl}: ${inlineCode(url)}`),
          `[${labels.download}](${descriptionUrl})`,
          schemes.length > 0 && blocks(`## ${labels.authentication}`, page.write.fields(schemes)),
          `## ${labels.resources}`,
          ...groups.map((group) =>
            blocks(
              group.title && `### ${escapeMarkdown(group.title)}`,
              group.resources
                .map((resource) => `- [${escapeMarkdown(resource.title)}](${resource.href})`)
                .join('\n'),
            ),
          ),
        )}\n`,
      };
    },
  };
}

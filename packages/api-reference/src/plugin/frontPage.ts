import type { ContentNode, PluginPage } from '@lectern/theme/model';
import { asList, asObject, asText, isObject } from '../model/json.ts';
import { blocks, escapeMarkdown, inlineCode } from '../model/markdown.ts';
import { serverUrl } from '../model/operations.ts';
import { descriptionText } from '../model/operationView.ts';
import { schemeFields } from '../model/schemeFields.ts';
import { textOf } from '../model/searchRecords.ts';
import { routeOf, type Api } from './loadApi.ts';
import { COMPONENTS_FILE, createPageTools, summarise } from './pageTools.ts';

export function frontPage(api: Api): PluginPage {
  const { site, options, document, labels, layout, title } = api;
  return {
    route: options.route,
    place: site.placeInConfig('plugins', options.route),
    load(tools) {
      const page = createPageTools(api, tools, [], 0);
      const info = asObject(document.info);
      const text =
        layout?.introduction ??
        descriptionText(
          { description: info.description ?? info.summary, externalDocs: document.externalDocs },
          labels.externalDocs,
        );
      const introduction = page.introduction(text, layout?.introduction ? layout : undefined);
      const schemes = schemeFields(page.context);
      const servers = asList(document.servers)
        .filter(isObject)
        .map((server) => ({ url: serverUrl(server) || '/', description: asText(server.description) }));
      const groups = api.groups.map((group) => ({
        title: group.title,
        resources: group.resources.map((resource) => ({
          title: resource.title,
          href: site.url(routeOf(api, resource)),
          operations: resource.operations.length,
        })),
      }));
      const descriptionUrl = site.url(`${options.route}openapi.json`);
      const section = (key: 'authentication' | 'resources' | 'explorer', body: ContentNode) => [
        { tag: 'Heading', props: { level: 2, id: page.context.anchor(key) }, children: [labels[key]] },
        body,
      ];

      return {
        title,
        description: summarise(textOf(introduction)),
        fullWidth: true,
        module: COMPONENTS_FILE,
        content: page.withLabels([
          ...introduction,
          { tag: 'ApiSummary', props: { servers, version: asText(info.version), descriptionUrl } },
          ...(schemes.length > 0
            ? section('authentication', { tag: 'FieldList', props: { fields: schemes } })
            : []),
          ...section('resources', { tag: 'ResourceIndex', props: { groups } }),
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
        anchors: page.anchors,
        searchRecords: [{ text: textOf(introduction), keywords: servers.map(({ url }) => url) }],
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

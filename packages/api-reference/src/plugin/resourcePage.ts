import type { PluginPage } from '@lectern/theme/model';
import { blocks, escapeMarkdown } from '../model/markdown.ts';
import { operationView } from '../model/operationView.ts';
import type { Resource } from '../model/resources.ts';
import { searchRecordOf, textOf } from '../model/searchRecords.ts';
import { routeOf, type Api } from './loadApi.ts';
import { COMPONENTS_FILE, createPageTools, summarise } from './pageTools.ts';

/** The nested fields of a page are shared out among its operations, up to this many for one schema. */
const FIELDS_ON_A_PAGE = 2000;
const FIELDS_IN_A_SCHEMA = 200;

export function resourcePage(api: Api, resource: Resource): PluginPage {
  const { site, options } = api;
  const { title, description = '', operations } = resource;
  return {
    route: routeOf(api, resource),
    place: { file: options.description, line: 1 },
    load(tools) {
      const budget = Math.min(FIELDS_IN_A_SCHEMA, FIELDS_ON_A_PAGE / operations.length);
      const page = createPageTools(
        api,
        tools,
        operations.map(({ anchor }) => anchor),
        budget,
      );
      const introduction = page.introduction(description);
      const views = operations.map((operation) => operationView(operation, page.context));
      const links = views.map(({ id, method, path, summary, deprecated }) => ({
        href: `#${encodeURIComponent(id)}`,
        method,
        path,
        summary,
        deprecated,
      }));
      const tryIt = {
        descriptionUrl: site.url(`${options.route}openapi.json`),
        servers: options.servers,
        sandbox: options.sandbox,
      };
      return {
        title,
        tabTitle: `${title} | ${api.title}`,
        description: summarise(textOf(introduction)),
        fullWidth: true,
        module: COMPONENTS_FILE,
        content: page.withLabels([
          ...introduction,
          { tag: 'OperationIndex', props: { operations: links } },
          ...views.map((operation) => ({ tag: 'ApiOperation', props: { operation, tryIt } })),
        ]),
        anchors: page.anchors,
        searchRecords: [
          { text: textOf(introduction) },
          ...views.filter((_, index) => operations[index]?.tags[0] === resource.tag).map(searchRecordOf),
        ],
        markdown: `${blocks(`# ${escapeMarkdown(title)}`, description, ...views.map((view) => page.write.operation(view)))}\n`,
      };
    },
  };
}

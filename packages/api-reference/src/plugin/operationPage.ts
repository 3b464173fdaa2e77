import type { PluginPage } from '@lectern/theme/model';
import type { Operation } from '../model/operations.ts';
import { operationView } from '../model/operationView.ts';
import type { Resource } from '../model/resources.ts';
import { searchRecordOf, textOf } from '../model/searchRecords.ts';
import { routeTo, type Api } from './loadApi.ts';
import { NESTED_WEIGHT_OF_ONE } from './pagePlan.ts';
import { COMPONENTS_FILE, createPageTools, summarise, tryItOf } from './pageTools.ts';

/** An operation on a page of its own. */
export function operationPage(api: Api, resource: Resource, operation: Operation): PluginPage {
  const { summary, method, path, anchor } = operation;
  return {
    route: routeTo(api, operation),
    place: { file: api.options.description, line: 1 },
    load(tools) {
      const page = createPageTools(api, tools, [anchor], resource);
      page.context.budget.left = NESTED_WEIGHT_OF_ONE;
      const view = operationView(operation, page.context, anchor, 1);
      const { text, keywords, defines } = searchRecordOf(view);
      api.scopes.set(operation, page.scope);
      return {
        title: summary,
        tabTitle: `${summary} | ${api.title}`,
        description: summarise(textOf(view.description)) ?? `${method} ${path}`,
        fullWidth: true,
        module: COMPONENTS_FILE,
        content: page.withLabels([
          { tag: 'ApiOperation', props: { operation: view, tryIt: tryItOf(api), isWholePage: true } },
        ]),
        ...page.finish(),
        searchRecords: [{ text, keywords, defines }],
        markdown: `${page.write.operation(view, 1)}\n`,
      };
    },
  };
}

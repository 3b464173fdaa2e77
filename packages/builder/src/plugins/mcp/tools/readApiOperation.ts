import { apisOf, type Api, type Operation } from '../api/apisOf.ts';
import { asMap } from '../api/json.ts';
import { matchOperations, nearOperations } from '../api/matchOperations.ts';
import { operationJson } from '../api/operationJson.ts';
import { operationMarkdown } from '../api/operationMarkdown.ts';
import type { Docs } from '../Docs.ts';
import { portion } from '../portion.ts';
import { routeIn } from '../routes.ts';
import { ToolError } from '../ToolError.ts';

interface OperationInput {
  operation?: string;
  api?: string;
  format: 'markdown' | 'openapi';
  locale?: string;
  offset: number;
}

const CHOICES_LISTED = 10;

const line = ({ method, path, id, summary }: Operation) =>
  `- \`${method} ${path}\`${id ? ` (${id})` : ''}${summary ? `: ${summary.replace(/\s+/g, ' ')}` : ''}`;

function list(operations: Operation[]): string {
  const apis = new Set(operations.map(({ api }) => api));
  return [...apis]
    .map(
      (api) =>
        `## ${api.title} (${api.route})\n\n${operations
          .filter((one) => one.api === api)
          .map(line)
          .join('\n')}`,
    )
    .join('\n\n');
}

function chooseApis(all: Api[], wanted: string | undefined): Api[] {
  if (all.length === 0) throw new ToolError('This site has no API reference. Use search_docs.');
  if (!wanted) return all;
  const named = all.filter(
    ({ title, route }) =>
      title.toLowerCase() === wanted.toLowerCase() ||
      route.toLowerCase().endsWith(routeIn(wanted).toLowerCase()),
  );
  if (named.length > 0) return named;
  throw new ToolError(
    `There is no API "${wanted}". Use one of: ${all.map(({ title, route }) => `${title} (${route})`).join(', ')}.`,
  );
}

function chooseOperation(all: Operation[], wanted: string): Operation {
  const [found, ...others] = matchOperations(all, wanted);
  if (found && others.length === 0) return found;
  if (found)
    throw new ToolError(
      `Several operations match "${wanted}". Give the method and path of one, and its "api":\n\n${list([found, ...others].slice(0, CHOICES_LISTED))}`,
    );
  const near = nearOperations(all, wanted, CHOICES_LISTED);
  throw new ToolError(
    `There is no operation "${wanted}". ${near.length > 0 ? `These are the nearest:\n\n${list(near)}` : 'Leave "operation" out to list them.'}`,
  );
}

export async function readApiOperation(start: Docs, input: OperationInput): Promise<string> {
  const docs = await start.inLocale(input.locale);
  const all = chooseApis(await apisOf(docs), input.api).flatMap(({ operations }) => operations);
  if (!input.operation) return portion(list(all), input.offset);

  const operation = chooseOperation(all, input.operation);
  const { api, definition, pathItem, id } = operation;
  const shown = input.format === 'markdown' ? await operationMarkdown(docs, operation) : undefined;
  if (!shown) return portion(operationJson(operation), input.offset);
  const servers = Object.values(asMap(definition.servers ?? pathItem.servers ?? api.document.servers));
  const facts = [
    `Source: ${docs.link(shown.route)}`,
    `API: ${api.title}`,
    ...(id ? [`operationId: ${id}`] : []),
    ...servers.map((server) => `Base URL: ${String(asMap(server).url)}`),
  ];
  return `${facts.join('\n')}\n\n${portion(shown.markdown, input.offset)}`;
}

import { MAX_QUERY_LENGTH, type SiteData } from '@lectern/theme/model';
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Docs } from './Docs.ts';
import { ToolError } from './ToolError.ts';
import { listPages } from './tools/listPages.ts';
import { readApiOperation } from './tools/readApiOperation.ts';
import { readPage } from './tools/readPage.ts';
import { searchDocs } from './tools/searchDocs.ts';

/** The version of the tools and their arguments, not that of Lectern. */
const SERVER_VERSION = '1.0.0';
const MAX_RESULTS = 20;

const annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };
const text = z.string().trim().max(2000);
const offset = z
  .int()
  .min(0)
  .default(0)
  .describe('The position to continue from. A result that is cut off gives this number.');

function describeVersions({ docs = [] }: SiteData): string {
  const areas = docs.filter(({ versions }) => versions.length > 1);
  const lists = areas.map(({ id, versions }) => {
    const names = versions.map(({ name, label, isLast }) => {
      const notes = [label !== name && label, isLast && 'the default'].filter(Boolean);
      return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
    });
    return `${areas.length > 1 ? `Versions of "${id}"` : 'Versions'}: ${names.join(', ')}.`;
  });
  return lists.join(' ') || 'These docs have one version.';
}

function describeLocales({ i18n }: SiteData): string {
  if (!i18n || i18n.locales.length < 2) return 'These docs have one language.';
  const names = i18n.locales.map(
    ({ code, label }) => `${code} (${label}${code === i18n.currentLocale ? ', the default' : ''})`,
  );
  return `Locales: ${names.join(', ')}.`;
}

/** `explain` gives the message that the agent gets for any error that is not a `ToolError`. */
export function docsServer(
  site: SiteData,
  open: () => Promise<Docs>,
  explain: (error: unknown) => string,
): McpServer {
  const [versions, locales] = [describeVersions(site), describeLocales(site)];
  const version = text.optional().describe(versions);
  const locale = text.optional().describe(locales);
  const server = new McpServer(
    { name: 'lectern', title: site.title, version: SERVER_VERSION },
    {
      capabilities: { tools: { listChanged: false } },
      instructions: `These tools read the documentation "${site.title}". Start with search_docs, then read a page before you rely on it. ${versions} ${locales}`,
    },
  );

  const answering =
    <Input>(tool: (docs: Docs, input: Input) => Promise<string>) =>
    async (input: Input): Promise<CallToolResult> => {
      try {
        return { content: [{ type: 'text', text: await tool(await open(), input) }] };
      } catch (error) {
        const message = error instanceof ToolError ? error.message : explain(error);
        return { content: [{ type: 'text', text: message }], isError: true };
      }
    };

  server.registerTool(
    'search_docs',
    {
      title: 'Search the docs',
      description: `Searches "${site.title}". Gives the best pages, with links to their matching sections and an excerpt of each.`,
      inputSchema: z.object({
        query: text.min(1).max(MAX_QUERY_LENGTH).describe('A few words, a question, or an exact identifier.'),
        limit: z.int().min(1).max(MAX_RESULTS).default(8).describe('How many pages to give.'),
        version,
        locale,
      }),
      annotations,
    },
    answering(searchDocs),
  );
  server.registerTool(
    'list_pages',
    {
      title: 'List the pages',
      description: `Lists the pages of "${site.title}" in reading order, with their links.`,
      inputSchema: z.object({
        under: text.optional().describe('Only the pages at or below this path, such as "/guides/".'),
        version,
        locale,
        offset,
      }),
      annotations,
    },
    answering(listPages),
  );
  server.registerTool(
    'read_page',
    {
      title: 'Read a page',
      description: `Gives a page of "${site.title}", or one section of it, as Markdown.`,
      inputSchema: z.object({
        page: text.min(1).describe('The path or URL of a page. With "#anchor", only that section is given.'),
        section: text.optional().describe('The heading or anchor of the one section to give.'),
        version,
        locale,
        offset,
      }),
      annotations,
    },
    answering(readPage),
  );
  server.registerTool(
    'read_api_operation',
    {
      title: 'Read an API operation',
      description: `Gives an operation of an HTTP API in "${site.title}", with its parameters, body, responses and samples. Without "operation", it lists them.`,
      inputSchema: z.object({
        operation: text
          .optional()
          .describe('An operationId, or a method and path such as "GET /users/{id}".'),
        api: text.optional().describe('The title or path of the API, if the site has several.'),
        format: z
          .enum(['markdown', 'openapi'])
          .default('markdown')
          .describe('"openapi" gives the JSON of the operation, with the schemas that it refers to.'),
        locale,
        offset,
      }),
      annotations,
    },
    answering(readApiOperation),
  );
  return server;
}

import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  createAnchors,
  decodePath,
  MAIN_ID,
  type ContentNode,
  type PluginPageTools,
} from '@lectern/theme/model';
import type { PageContext } from '../model/context.ts';
import { asList } from '../model/json.ts';
import { createMarkdownWriter } from '../model/markdown.ts';
import { slugOf } from '../model/operations.ts';
import { routeOf, type Api } from './loadApi.ts';

export const COMPONENTS_FILE = join(dirname(fileURLToPath(import.meta.url)), '../index.js');

const SUMMARY_LENGTH = 160;

/** The start of a text, for search engines. */
export const summarise = (text: string) =>
  (text.length > SUMMARY_LENGTH ? text.slice(0, SUMMARY_LENGTH).replace(/\s+\S*$/, '…') : text) || undefined;

/** Descriptions link to their own parts in the manner of Swagger UI (`#/tag/id`) or Redoc (`#operation/id`). */
function rewriteLink(api: Api, href: string): string {
  const [, kind, first, second] =
    /^#(tag|operation|section|)\/([^/]+)(?:\/(?:operation\/)?([^/]+))?$/.exec(href) ?? [];
  if (first === undefined) return href;
  if (kind === 'section') return `${api.options.route}#${slugOf(decodePath(second ?? first))}`;
  const operationId = kind === 'operation' ? first : second;
  const operation =
    operationId &&
    [...api.hrefs.keys()].find(({ definition }) => definition.operationId === decodePath(operationId));
  const resource = api.resources.find(({ tag, operations }) =>
    operation ? operations.includes(operation) : slugOf(tag) === slugOf(decodePath(first)),
  );
  return resource ? routeOf(api, resource) + (operation ? `#${operation.anchor}` : '') : href;
}

/** All that making one page needs. `reserved` are the anchors that must keep their names. */
export function createPageTools(api: Api, tools: PluginPageTools, reserved: string[], fieldBudget: number) {
  const { document, labels, site, options } = api;
  const anchors = [...reserved];
  const unique = createAnchors([MAIN_ID, ...reserved]);
  const sources = new WeakMap<ContentNode[], string>();
  const highlighted = new Map<string, string[]>();
  const made = new Map<string, ContentNode[]>();

  function anchor(wanted: string): string {
    const given = unique(wanted);
    anchors.push(given);
    return given;
  }

  const mild = { placeOf: api.placeOf, brokenLinks: 'warning' } as const;
  const shared = { rewriteLink: (href: string) => rewriteLink(api, href) };
  const context: PageContext = {
    document,
    labels,
    frontPage: site.url(options.route),
    anchor,
    fieldBudget,
    shown: new Set(),
    described: new Map(),
    markdown(text, headingLevel = 4) {
      const key = headingLevel + text;
      const nodes = made.get(key) ?? tools.markdown(text, { ...shared, ...mild, headingLevel });
      made.set(key, nodes);
      sources.set(nodes, text);
      return nodes;
    },
    highlight(code, language) {
      const lines =
        highlighted.get(language + code) ??
        asList(site.codeBlock(code, language).props?.lines).map((line) =>
          typeof line === 'string' ? line : '',
        );
      highlighted.set(language + code, lines);
      sources.set(lines, code);
      return lines;
    },
  };

  return {
    context,
    anchors,
    write: createMarkdownWriter(labels, (nodes) => (nodes && sources.get(nodes)) ?? ''),
    /** The text at the top of a page, whose headings have anchors. A broken link in the site's own layout file is an error. */
    introduction: (text: string, from?: Api['layout']) =>
      tools.markdown(text, {
        ...shared,
        ...(from ? { placeOf: from.placeOf } : mild),
        headingLevel: 2,
        anchorOf: (heading) => anchor(slugOf(heading) || 'section'),
      }),
    /** Gives the components the site's own strings, if it has any. */
    withLabels: (children: ContentNode[]): ContentNode[] =>
      options.labels ? [{ tag: 'ApiLabelsProvider', props: { labels: options.labels }, children }] : children,
  };
}

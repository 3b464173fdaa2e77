import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createAnchors, MAIN_ID, type ContentNode, type PluginPageTools } from '@lectern/theme/model';
import { defaultChangeLabels } from '../model/changes/labels.ts';
import type { PageContext } from '../model/context.ts';
import { asList } from '../model/json.ts';
import { createMarkdownWriter } from '../model/markdown.ts';
import { slugOf } from '../model/operations.ts';
import type { Resource } from '../model/resources.ts';
import { AnchorScope } from './DeferredFields.ts';
import { routeTo, type Api } from './loadApi.ts';
import { rewriteLink } from './rewriteLink.ts';

export const COMPONENTS_FILE = join(dirname(fileURLToPath(import.meta.url)), '../index.js');

const SUMMARY_LENGTH = 160;
const BARE_ANCHOR = /(\]\(<?|\]: *|href=["']?)#/;

/** The start of a text, for search engines. */
export const summarise = (text: string) =>
  (text.length > SUMMARY_LENGTH ? text.slice(0, SUMMARY_LENGTH).replace(/\s+\S*$/, '…') : text) || undefined;

/** What "Try it" needs. */
export const tryItOf = ({ site, options }: Api) => ({
  descriptionUrl: site.url(`${options.route}openapi.json`),
  servers: options.servers,
  sandbox: options.sandbox,
});

/** The Markdown or the code that each piece of content was made from. */
const sources = new WeakMap<ContentNode[], string>();

/** All that making one page needs. `reserved` are the anchors that must keep their names. */
export function createPageTools(api: Api, tools: PluginPageTools, reserved: string[], resource?: Resource) {
  const { document, labels, site, options, rendered, deferred } = api;
  const scope = new AnchorScope();
  const unique = createAnchors([MAIN_ID, ...reserved]);
  for (const name of reserved) scope.anchors.add(name);

  function anchor(wanted: string): string {
    const given = unique(wanted);
    scope.anchors.add(given);
    return given;
  }

  const linesOf = (code: string, language: string) =>
    asList(site.codeBlock(code, language).props?.lines).map((line) => (typeof line === 'string' ? line : ''));

  const lenient = { placeOf: api.placeOf, brokenLinks: 'warning' } as const;
  const shared = { rewriteLink: (href: string) => rewriteLink(api, href, resource) };
  const context: PageContext = {
    document,
    labels,
    frontPage: site.url(options.route),
    anchor,
    budget: { left: 0 },
    defer: deferred.deferFrom(scope, labels),
    shown: new Set(),
    described: new Map(),
    languages: options.languages,
    deferSamples(name, samples) {
      const lines = samples.map(({ code, language }) => [language, linesOf(code, language)]);
      return site.url(api.deferredSamples.add(name, Object.fromEntries(lines)));
    },
    findOperation(which) {
      const found = [...api.locations.keys()].find(({ definition }) =>
        typeof which === 'string' ? definition.operationId === which : definition === which,
      );
      return found && { summary: found.summary, route: routeTo(api, found) };
    },
    markdown(text, headingLevel = 4) {
      // A bare anchor may mean a heading of the resource.
      const key = `${resource?.description && BARE_ANCHOR.test(text) ? resource?.slug : ''} ${headingLevel} ${text}`;
      const nodes = rendered.get(key) ?? tools.markdown(text, { ...shared, ...lenient, headingLevel });
      rendered.set(key, nodes);
      sources.set(nodes, text);
      return nodes;
    },
    highlight(code, language) {
      const lines = api.highlighted.get(language + code) ?? linesOf(code, language);
      api.highlighted.set(language + code, lines);
      sources.set(lines, code);
      return lines;
    },
  };

  return {
    context,
    scope,
    /** Makes the files of the fields that the page left out, and gives its anchors. */
    finish() {
      deferred.fill(context);
      // The page is kept until the build ends, and this would be kept with it.
      context.described.clear();
      return { anchors: [...scope.anchors], reachesAnchor: (name: string) => scope.reaches(name) };
    },
    write: createMarkdownWriter(labels, (nodes) => (nodes && sources.get(nodes)) ?? ''),
    /** The text at the top of a page, whose headings have anchors. A broken link in the site's own layout file is an error. */
    introduction: (text: string, from?: Api['layout']) =>
      tools.markdown(text, {
        ...shared,
        ...(from ? { placeOf: from.placeOf } : lenient),
        headingLevel: 2,
        anchorOf: (heading) => anchor(slugOf(heading) || 'section'),
      }),
    /** Gives the components the strings of the site or its language, if there are any. */
    withLabels(children: ContentNode[]): ContentNode[] {
      // The changelog's labels are written into its page, so no browser needs them.
      const sent = Object.entries(options.labels ?? {}).filter(([key]) => !(key in defaultChangeLabels));
      const props = { labels: Object.fromEntries(sent) };
      return sent.length > 0 ? [{ tag: 'ApiLabelsProvider', props, children }] : children;
    },
  };
}

// A plugin need not be type-checked, so what its hooks give back is checked here.
import type { ContentNode, SiteData } from '@lectern/theme/model';
import { z } from 'zod';
import { isDeferred, withContent } from '../model/deferredContent.ts';
import type { SitePage } from '../model/page.ts';
import type { BundleAdditions, ImportMeaning, RequestHandler } from '../model/plugin.ts';
import type { Files, PageContent, SiteContent } from '../model/pluginContent.ts';
import type { Problem } from '../model/problem.ts';
import { publishedPath } from './outputPaths.ts';

const expected = (kind: string, test: (value: unknown) => boolean) => z.custom(test, `expected ${kind}`);

const text = z.string().optional();
const texts = z.array(z.string()).optional();
const method = expected('a function', (value) => typeof value === 'function');
// The items of long lists are not looked at, since every page of a site is checked.
const list = expected('array', Array.isArray);
const place = z.object({ file: z.string() });
const head = z.array(z.object({ tag: z.enum(['meta', 'link', 'script', 'style']) }));

const files = z
  .record(
    z.string(),
    expected('text or a Uint8Array', (value) => typeof value === 'string' || value instanceof Uint8Array),
  )
  .superRefine((all, context) => {
    for (const path of Object.keys(all).filter((key) => publishedPath(key).endsWith('/')))
      context.addIssue({
        code: 'custom',
        path: [path],
        message: 'expected the path of a file, not a folder',
      });
  })
  .nullish();

const siteContent = z
  .object({
    pages: z
      .array(z.object({ route: z.string(), title: text, file: text, place: place.optional(), load: method }))
      .optional(),
    files,
    sidebar: z.object({ name: z.string(), items: z.array(z.object({})) }).optional(),
    components: z.record(z.string(), method).optional(),
    redirects: z
      .array(z.object({ from: z.union([z.string(), z.array(z.string())]), to: z.string() }))
      .optional(),
    outputs: texts,
    styles: texts,
    scripts: texts,
    searchProvider: text,
    siteData: method.optional(),
  })
  .nullish();

const pageParts = {
  head: head.optional(),
  keywords: texts,
  image: text,
  tabTitle: text,
  markdown: text,
  searchRecords: list.optional(),
};

const pageContent = z.object({
  ...pageParts,
  title: z.string(),
  content: list,
  toc: list.optional(),
  breadcrumbs: list.optional(),
  module: text,
  reachesAnchor: method.optional(),
  layout: z
    .object({
      component: z.string().regex(/^[A-Z]\w*$/, 'expected the name of a component, such as "Guide"'),
    })
    .optional(),
});

const changedPage = z.object({
  ...pageParts,
  baseStyles: z.array(z.string()).optional(),
  head,
  data: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('doc'), title: z.string(), content: list, toc: list, breadcrumbs: list }),
    z.object({ kind: z.enum(['tag', 'tags', 'search', 'notFound']), title: z.string() }),
  ]),
});

const meaning = z.object({ specifier: text, component: text, isUrlHelper: z.boolean().optional() }).nullish();

const bundleAdditions = z
  .strictObject({
    plugins: list.optional(),
    alias: z.record(z.string(), z.string()).optional(),
    adviceFor: method.optional(),
  })
  .nullish();

const siteData = z.object({ title: z.string(), base: z.string() }).nullish();
const problem = place.extend({ message: z.string() });
const newText = z.string().nullish();
const handler = method.nullish();
const response = expected('a Response', (value) => value instanceof Response).nullish();

function check(schema: z.ZodType, value: unknown, whole = 'its result'): void {
  const [issue] = schema.safeParse(value, { jitless: true }).error?.issues ?? [];
  if (!issue) return;
  const subject =
    issue.path.length > 0
      ? `"${z.core.toDotPath(issue.path)}" in ${whole}`
      : whole.charAt(0).toUpperCase() + whole.slice(1);
  throw new Error(`${subject} is not valid: ${issue.message.replace(/^Invalid \w+: /, '')}.`);
}

/** A check for a result that may be left out. */
const optional =
  <Value>(schema: z.ZodType) =>
  (value: Value | void): Value | undefined => {
    check(schema, value);
    return value ?? undefined;
  };

export const checkedText = optional<string>(newText);
export const checkedMeaning = optional<ImportMeaning>(meaning);
export const checkedAdditions = optional<BundleAdditions>(bundleAdditions);
export const checkedSiteData = optional<SiteData>(siteData);
export const checkedHandler = optional<RequestHandler>(handler);
export const checkedResponse = optional<Response>(response);

export function checkedContent(content: SiteContent | void): SiteContent {
  check(siteContent, content);
  return content ?? {};
}

export function checkedPage(page: PageContent): PageContent {
  check(pageContent, page);
  if (page.layout && page.module === undefined)
    throw new Error(`It gives a "layout", but no "module" that exports ${page.layout.component}.`);
  return page;
}

export function checkedNodes(nodes: ContentNode[]): ContentNode[] {
  check(list, nodes);
  return nodes;
}

export function checkedFiles(given: Files | void): [path: string, content: Files[string]][] {
  check(files, given);
  return Object.entries(given ?? {}).map(([path, content]) => [publishedPath(path), content]);
}

/** A `report` function that adds to a list. */
export const reportInto = (problems: () => Problem[]) => (found: Problem) => {
  check(problem, found, 'the problem that it reports');
  problems().push(found);
};

export const checkChangedPage = (page: SitePage) =>
  check(
    changedPage,
    isDeferred(page.data) ? { ...page, data: withContent(page.data, []) } : page,
    'the changed page',
  );

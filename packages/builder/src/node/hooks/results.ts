// A plugin need not be type-checked, so what its hooks give back is checked here.
import { z } from 'zod';
import type { Files, PageContent, SiteContent } from '../model/pluginContent.ts';
import { publishedPath } from './outputPaths.ts';

const texts = z.array(z.string()).optional();
const method = z.custom((value) => typeof value === 'function', 'Invalid input: expected a function');
const fileContent = z.custom(
  (value) => typeof value === 'string' || value instanceof Uint8Array,
  'Invalid input: expected text or a Uint8Array',
);
const files = z.record(z.string(), fileContent).optional();

const siteContent = z
  .looseObject({
    pages: z
      .array(z.looseObject({ route: z.string(), file: z.string().optional(), load: method }))
      .optional(),
    files,
    sidebar: z.looseObject({ name: z.string(), items: z.array(z.looseObject({})) }).optional(),
    components: z.record(z.string(), method).optional(),
    redirects: z
      .array(z.object({ from: z.union([z.string(), z.array(z.string())]), to: z.string() }))
      .optional(),
    outputs: texts,
    styles: texts,
    scripts: texts,
    searchProvider: z.string().optional(),
    siteData: method.optional(),
  })
  .optional();

const pageContent = z.looseObject({
  title: z.string(),
  content: z.custom(Array.isArray, 'Invalid input: expected array'),
  layout: z.looseObject({ component: z.string().regex(/^[A-Z]\w*$/) }).optional(),
});

function check(schema: z.ZodType, value: unknown): void {
  const [issue] = schema.safeParse(value, { jitless: true }).error?.issues ?? [];
  if (!issue) return;
  const subject = issue.path.length > 0 ? `"${z.core.toDotPath(issue.path)}" in its result` : 'Its result';
  throw new Error(`${subject} is not valid: ${issue.message.replace(/^Invalid \w+: /, '')}.`);
}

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

export function checkedFiles(given: Files | void): [path: string, content: Files[string]][] {
  check(files, given);
  return Object.entries(given ?? {}).map(([path, content]) => [publishedPath(path), content]);
}

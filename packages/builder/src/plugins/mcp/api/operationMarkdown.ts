import { joinSections, markdownSections, type MarkdownSection } from '../../../search/markdownSections.ts';
import type { Docs } from '../Docs.ts';
import { latestPages } from '../pageLists.ts';
import { routeIn } from '../routes.ts';
import type { Operation } from './apisOf.ts';

/** How many pages are read in search of one operation. The first nearly always has it. */
const MAX_PAGES = 12;

/** An operation's section opens with its method and path, as code. */
const signatureOf = ({ body }: MarkdownSection) =>
  /^`([A-Z][A-Z\d_-]* [^`\n]+)`(?: \(.*\))?$/m.exec(body.split('\n\n', 2).join('\n'))?.[1];

function cutOut(markdown: string, { method, path }: Operation): string | undefined {
  const sections = markdownSections(markdown);
  const start = sections.findIndex((section) => signatureOf(section) === `${method} ${path}`);
  const level = sections[start]?.level;
  if (level === undefined) return undefined;
  // A description may have headings of any level, so only the next operation ends this one.
  const end = sections.findIndex(
    (section, at) => at > start && section.level <= level && signatureOf(section),
  );
  return joinSections(sections.slice(start, end === -1 ? undefined : end));
}

const letters = (text = '') => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

/** An operation has a page of its own, or is a section of its resource's page. A layout may have renamed either. */
async function* likelyRoutes(docs: Docs, { api, id, summary, tags, method, path }: Operation) {
  const pages = (await latestPages(docs)).filter(
    ({ route }) => route.startsWith(api.route) && route !== api.route,
  );
  for (const name of [id, summary, ...tags].map(letters).filter(Boolean))
    yield* pages
      .filter(({ route, title }) => [route.split('/').at(-2), title].map(letters).includes(name))
      .map(({ route }) => route)
      .slice(0, 3);
  const found = await (
    await docs.engine()
  )?.search({ query: `${method} ${path} ${summary ?? ''} `, limit: 5 });
  yield* (found?.results ?? [])
    .map(({ href }) => routeIn(href))
    .filter((route) => route.startsWith(api.route));
  yield* pages.map(({ route }) => route);
}

/** The operation as the site's own page shows it. */
export async function operationMarkdown(docs: Docs, operation: Operation) {
  const tried = new Set<string>();
  for await (const route of likelyRoutes(docs, operation)) {
    if (tried.has(route)) continue;
    const markdown = cutOut((await docs.markdown(route)) ?? '', operation);
    if (markdown) return { route, markdown };
    if (tried.add(route).size >= MAX_PAGES) break;
  }
  return undefined;
}

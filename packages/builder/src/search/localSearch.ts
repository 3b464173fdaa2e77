import type { Passage, SearchEngine, SearchRequest, SearchResult } from '@lectern/theme/model';
import { coverageOf } from './coverage.ts';
import { MANIFEST_FILE, type Manifest } from './format.ts';
import { IndexFiles, type ReadFile } from './IndexFiles.ts';
import { loadLanguage } from './language.ts';
import { excerpt, mark, termsOf, type Terms } from './marks.ts';
import { phrasesIn, sectionsWith } from './phrases.ts';
import { proseOf } from './prose.ts';
import { rank, pageRangesIn, type RankedPage, type Scope } from './rank.ts';
import { QueryReader, type QueryWord } from './readQuery.ts';

/** A further section is shown if it scores at least this share of the page's best. */
const HIT_THRESHOLD = 0.5;
const PASSAGE_THRESHOLD = 0.3;
const EXCERPT_LENGTH = 150;
const QUOTE_LENGTH = 420;
const SUGGESTIONS = 3;

interface OpenIndex {
  files: IndexFiles;
  reader: QueryReader;
}

interface Query {
  words: QueryWord[];
  terms: Terms;
  scope: Scope;
}

const linkTo = (href: string, anchor: string | undefined) =>
  anchor === undefined ? href : `${href}#${encodeURIComponent(anchor)}`;

/** Titles of cards and items of lists end in no full stop, and would run together. */
const inOneLine = (text: string) => text.replace(/(?<![.:!?。])\n/g, ' · ');

async function readQuery({ files, reader }: OpenIndex, { query, versions }: SearchRequest): Promise<Query> {
  const phrases = phrasesIn(query);
  const words = await reader.read(query);
  const sections = phrases.length > 0 ? await sectionsWith(phrases, files, reader, versions) : undefined;
  return { words, terms: termsOf(files, words), scope: { versions, sections } };
}

/** The pages with only the sections to show, until there are enough. Each page costs a download. */
function toShow(pages: RankedPage[], enough: number): RankedPage[] {
  const shown: RankedPage[] = [];
  for (const page of pages) {
    const floor = (page.sections[0]?.score ?? 0) * HIT_THRESHOLD;
    shown.push({ ...page, sections: page.sections.filter(({ score }) => score >= floor) });
    if (shown.flatMap(({ sections }) => sections).length >= enough) break;
  }
  return shown;
}

async function toResult(files: IndexFiles, page: RankedPage, { words, terms }: Query): Promise<SearchResult> {
  const stored = await Promise.all(
    page.sections.map(async ({ number }) => ({ number, ...(await files.section(number)) })),
  );
  const { href = '', title = '', trail = [] } = stored[0]?.page ?? {};
  const hits = stored.map(({ number, anchor, heading, text, code = '' }) => ({
    href: linkTo(href, anchor),
    heading: heading === undefined ? undefined : mark(heading, terms),
    excerpt: excerpt([...proseOf(text).map(inOneLine), code], heading ?? title, terms, EXCERPT_LENGTH),
    coverage: coverageOf(words, page.number, number),
  }));
  return { href, title: mark(title, terms), trail, hits };
}

/** Queries that find something in these versions: the words that do so alone, or else titles. */
async function suggestionsFor({ files, reader }: OpenIndex, { words, scope: { versions } }: Query) {
  const finds = (some: QueryWord[]) => rank(files, some, { versions }, 1).total > 0;
  const findable = words.filter((word) => finds([word])).map(({ word }) => word);
  if (findable.length > 0) return findable.slice(0, SUGGESTIONS);
  const { suggestions, scopes } = files.manifest;
  // Checking the titles needs downloads. If all pages are searched, a title always finds its own page.
  if (pageRangesIn(files, versions).length === scopes.length) return suggestions;
  const titles = await Promise.all(
    suggestions.map(async (title) => (finds(await reader.read(title)) ? title : [])),
  );
  return titles.flat();
}

async function search(index: OpenIndex, request: SearchRequest) {
  const { limit, offset = 0, enoughHits = Infinity } = request;
  const query = await readQuery(index, request);
  const { total, pages } = rank(index.files, query.words, query.scope, offset + limit);
  if (total === 0) return { results: [], total, suggestions: await suggestionsFor(index, query) };
  const shown = toShow(pages.slice(offset), enoughHits);
  return { results: await Promise.all(shown.map((page) => toResult(index.files, page, query))), total };
}

async function passages(index: OpenIndex, request: SearchRequest): Promise<Passage[]> {
  const { files } = index;
  const { limit } = request;
  // The space tells that the last word is finished.
  const { words, terms, scope } = await readQuery(index, { ...request, query: `${request.query} ` });
  const ranked = rank(files, words, scope, limit)
    .pages.flatMap(({ sections, ...page }) =>
      sections.map(({ number, score }, at) => ({
        number,
        score: (page.score * score) / (sections[0]?.score ?? 1) / (1 + at / 4),
        coverage: coverageOf(words, page.number, number),
      })),
    )
    .sort((a, b) => b.score - a.score);
  const floor = (ranked[0]?.score ?? 0) * PASSAGE_THRESHOLD;
  // A few more than are needed, as a heading may have no text of its own.
  const chosen = ranked.filter(({ score }) => score >= floor).slice(0, limit + 2);
  const stored = await Promise.all(
    chosen.map(async ({ number, coverage }) => ({ coverage, ...(await files.section(number)) })),
  );
  return stored
    .filter(({ text, code }) => text || code)
    .slice(0, limit)
    .map(({ page, anchor, heading, text, code, coverage }) => ({
      href: linkTo(page.href, anchor),
      title: page.title,
      heading,
      text,
      code,
      excerpt: excerpt(proseOf(text), heading ?? page.title, terms, QUOTE_LENGTH),
      coverage,
    }));
}

/** Searches the index of a built site, reading only the files that a query needs. */
export function createLocalSearch(read: ReadFile): SearchEngine {
  let current: OpenIndex | undefined;
  let opening: Promise<OpenIndex> | undefined;

  async function openLatest(): Promise<OpenIndex> {
    const manifest: Manifest = JSON.parse(await read(MANIFEST_FILE));
    if (current?.files.manifest.id !== manifest.id) {
      const files = new IndexFiles(manifest, await loadLanguage(manifest), read);
      current = { files, reader: new QueryReader(files) };
    }
    return current;
  }

  const refresh = () => (opening ??= openLatest().finally(() => (opening = undefined)));

  /**
   * A new deployment removes the old index's files. So after a failure, this retries once if there is a newer index.
   */
  async function withIndex<Result>(work: (index: OpenIndex) => Promise<Result>): Promise<Result> {
    // Waits for a refresh that is running. If that fails, the current index is used.
    const index = (await opening?.catch(() => undefined)) ?? current ?? (await refresh());
    try {
      return await work(index);
    } catch (error) {
      const latest = await refresh();
      if (latest === index) throw error;
      return work(latest);
    }
  }

  return {
    // A failure is ignored here. The first query tries again, and shows the error.
    prepare: () => void refresh().catch(() => {}),
    search: (request) => withIndex((index) => search(index, request)),
    passages: (request) => withIndex((index) => passages(index, request)),
  };
}

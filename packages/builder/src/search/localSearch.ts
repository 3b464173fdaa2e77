import type { Passage, SearchEngine, SearchRequest, SearchResult } from '@lectern/theme/model';
import { MANIFEST_FILE, type Manifest } from './format.ts';
import { IndexFiles, type ReadFile } from './IndexFiles.ts';
import { excerpt, mark, termsOf, type Terms } from './marks.ts';
import { rank, type RankedPage } from './rank.ts';
import { queryReader, type QueryWord } from './readQuery.ts';
import { warmUp } from './warmUp.ts';

/** A further section is shown if it scores at least this share of the page's best. */
const HIT_THRESHOLD = 0.5;
const PASSAGE_THRESHOLD = 0.3;
const EXCERPT_LENGTH = 150;
const QUOTE_LENGTH = 420;

interface OpenIndex {
  files: IndexFiles;
  readQuery: (query: string) => Promise<QueryWord[]>;
}

const linkTo = (href: string, anchor: string | undefined) =>
  anchor === undefined ? href : `${href}#${encodeURIComponent(anchor)}`;

/** Titles of cards and rows of tables end in no full stop, and would run together. */
const inOneLine = (text: string) => text.replace(/(?<![.:!?。])\n/g, ' · ');

/** The sections to show of each page, until there are enough. Each page costs a download. */
function sectionsToShow(pages: RankedPage[], enough: number): number[][] {
  const shown: number[][] = [];
  for (const { sections } of pages) {
    const floor = (sections[0]?.score ?? 0) * HIT_THRESHOLD;
    shown.push(sections.filter(({ score }) => score >= floor).map(({ number }) => number));
    if (shown.flat().length >= enough) break;
  }
  return shown;
}

async function toResult(files: IndexFiles, sections: number[], terms: Terms): Promise<SearchResult> {
  const stored = await Promise.all(sections.map((number) => files.section(number)));
  const { href = '', title = '', trail = [] } = stored[0]?.page ?? {};
  const hits = stored.map(({ anchor, heading, text, code = '' }) => ({
    href: linkTo(href, anchor),
    heading: heading === undefined ? undefined : mark(heading, terms),
    excerpt: excerpt([inOneLine(text), code], heading ?? title, terms, EXCERPT_LENGTH),
  }));
  return { href, title: mark(title, terms), trail, hits };
}

async function search(
  { files, readQuery }: OpenIndex,
  { query, versions, limit, offset = 0, enoughHits = Infinity }: SearchRequest,
) {
  const words = await readQuery(query);
  const { total, pages } = rank(files, words, versions, offset + limit);
  const terms = termsOf(words);
  const shown = sectionsToShow(pages.slice(offset), enoughHits);
  const results = await Promise.all(shown.map((sections) => toResult(files, sections, terms)));
  if (total > 0) return { results, total };
  const findable = words.filter((word) => rank(files, [word], versions, 1).total > 0).map(({ word }) => word);
  return {
    results,
    total: 0,
    suggestions: (findable.length > 0 ? findable : files.manifest.suggestions).slice(0, 3),
  };
}

async function passages({ files, readQuery }: OpenIndex, { query, versions, limit }: SearchRequest) {
  // The space tells that the last word is finished.
  const words = await readQuery(`${query} `);
  const terms = termsOf(words);
  const ranked = rank(files, words, versions, limit)
    .pages.flatMap(({ sections, score: pageScore }) =>
      sections.map(({ number, score }, at) => ({
        number,
        score: (pageScore * score) / (sections[0]?.score ?? 1) / (1 + at / 4),
      })),
    )
    .sort((a, b) => b.score - a.score);
  const floor = (ranked[0]?.score ?? 0) * PASSAGE_THRESHOLD;
  // A few more than are needed, as a heading may have no text of its own.
  const chosen = ranked.filter(({ score }) => score >= floor).slice(0, limit + 2);
  const stored = await Promise.all(chosen.map(({ number }) => files.section(number)));
  return stored
    .filter(({ text, code }) => text || code)
    .slice(0, limit)
    .map(({ page, anchor, heading, text, code }): Passage => ({
      href: linkTo(page.href, anchor),
      title: page.title,
      heading,
      text,
      code,
      excerpt: excerpt([text], heading ?? page.title, terms, QUOTE_LENGTH),
    }));
}

/** Searches the index of a built site, reading only the files that a query needs. */
export function createLocalSearch(read: ReadFile): SearchEngine {
  let current: OpenIndex | undefined;
  let opening: Promise<OpenIndex> | undefined;
  let warming: Promise<void> | undefined;

  async function openLatest(): Promise<OpenIndex> {
    const manifest: Manifest = JSON.parse(await read(MANIFEST_FILE));
    if (current?.files.manifest.id !== manifest.id) {
      const files = new IndexFiles(manifest, read);
      current = { files, readQuery: queryReader(files) };
    }
    return current;
  }

  const refresh = () => (opening ??= openLatest().finally(() => (opening = undefined)));

  /** A new deployment takes the old index away, so a failure is worth one look for a newer one. */
  async function withIndex<Result>(work: (index: OpenIndex) => Promise<Result>): Promise<Result> {
    // A look for a newer index that is under way is waited for, and its failure is no reason to give up this one.
    const index = (await opening?.catch(() => undefined)) ?? current ?? (await refresh());
    try {
      return await work(index);
    } catch (error) {
      const latest = await refresh();
      if (latest === index) throw error;
      return work(latest);
    }
  }

  async function prepare() {
    const { files } = await refresh();
    await (warming ??= warmUp(files));
  }

  return {
    // A failure is met again, and shown, by the first query.
    prepare: () => void prepare().catch(() => {}),
    search: (request) => withIndex((index) => search(index, request)),
    passages: (request) => withIndex((index) => passages(index, request)),
  };
}

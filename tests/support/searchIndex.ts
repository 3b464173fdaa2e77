// Indexes pages and searches them in the test's own process.
import { gzipSync } from 'node:zlib';
import { indexFiles } from '../../packages/builder/src/plugins/search/indexFiles.ts';
import { stopWordsOf } from '../../packages/builder/src/plugins/search/stopWordsOf.ts';
import { createLocalSearch } from '../../packages/builder/src/search/localSearch.ts';

export const page = (name, title, text, ...sections) => ({
  href: `/${name}/`,
  title,
  trail: [],
  records: [{ text }, ...sections],
});

/** Reads from a map of published files, which may be another at each call. */
export const reader = (files) => async (path) =>
  files().get(`/${path}`) ?? Promise.reject(new Error(`No ${path}`));

export const gzippedSize = (text) => gzipSync(text).length;

const madeUp = (number) =>
  [...number.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('q');

/** Enough words that spellings, postings and text are spread over many files. */
export const filler = Array.from({ length: 120 }, (_, at) =>
  page(
    `filler-${at}`,
    `Filler ${at}`,
    Array.from({ length: 80 }, (_word, word) => madeUp(700 + at * 80 + word)).join(' ') + ' the'.repeat(2000),
  ),
);

/** The engine over some published files, with short ways to ask it. */
export function searchIn(files) {
  const engine = createLocalSearch(reader(() => files));
  const search = (query) => engine.search({ query, limit: 10 });
  return {
    engine,
    search,
    /** Where each result's best hit leads. */
    hrefs: async (query) => (await search(query)).results.map(({ hits }) => hits[0].href),
    /** The best hit's excerpt, with its marks in brackets. */
    excerpt: async (query) =>
      (await search(query)).results[0].hits[0].excerpt
        .map((part, at) => (at % 2 ? `[${part}]` : part))
        .join(''),
  };
}

export async function searchOf(pages, { language = 'en', synonyms } = {}) {
  const stopWords = await stopWordsOf(language);
  return searchIn(new Map(indexFiles(pages, undefined, { language, stopWords, synonyms })));
}

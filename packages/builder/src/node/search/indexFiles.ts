import { createHash } from 'node:crypto';
import {
  fileNames,
  indexFile,
  MANIFEST_FILE,
  spellingsNumber,
  toSteps,
  type Manifest,
  type PostingsFile,
  type SpellingsFile,
  type TextFile,
} from '../../client/search/format.ts';
import { collectTerms, isSpelling, type Term } from './collectTerms.ts';
import type { SearchablePage } from './searchablePages.ts';

// Sizes in characters, before compression. Smaller files make a query cheaper and the build slower.
const POSTINGS_FILE_SIZE = 10_000;
const TEXT_FILE_SIZE = 10_000;
const SPELLINGS_PER_FILE = 1500;
const MAX_SPELLINGS_FILES = 32;

/** Cuts a list into runs of at most `limit`. An item that is larger has a run of its own. */
function runsOf<Item>(items: Item[], limit: number, sizeOf: (item: Item) => number): Item[][] {
  const runs: Item[][] = [[]];
  let size = 0;
  for (const item of items) {
    const own = sizeOf(item);
    if (size > 0 && size + own > limit) {
      runs.push([]);
      size = 0;
    }
    runs.at(-1)?.push(item);
    size += own;
  }
  return runs;
}

function scopesOf(pages: SearchablePage[]): Manifest['scopes'] {
  const scopes: Manifest['scopes'] = [];
  for (const { docs } of pages) {
    const last = scopes.at(-1);
    if (last && last.area === docs?.area && last.version === docs?.version) last.pages++;
    else scopes.push({ area: docs?.area, version: docs?.version, pages: 1 });
  }
  return scopes;
}

/** Short titles from near the top of the site, after the home page. */
function suggestionsOf(pages: SearchablePage[]): string[] {
  const nearTheTop = pages.toSorted(
    (a, b) => a.trail.length - b.trail.length || a.href.length - b.href.length,
  );
  const titles = nearTheTop
    .slice(1)
    .map(({ title }) => title)
    .filter((title) => title.length <= 24);
  return [...new Set(titles)].slice(0, 3);
}

function spellingsFiles(terms: Term[]): { count: number; files: [string, SpellingsFile][] } {
  const words = terms.filter(isSpelling);
  const count = Math.min(MAX_SPELLINGS_FILES, Math.ceil((words.length + 1) / SPELLINGS_PER_FILE));
  const ends = count === 1 ? (['first'] as const) : (['first', 'last'] as const);
  const files = ends.flatMap((end) => {
    const lists = Array.from({ length: count }, (): SpellingsFile => []);
    for (const { text, size: postings } of words) {
      const list = lists[spellingsNumber(text, end, count)] ?? [];
      const size = Math.floor(Math.log2(postings));
      while (list.length <= size) list.push([]);
      list[size]?.push(text);
    }
    return lists.map((list, number): [string, SpellingsFile] => [fileNames.spellings(end, number), list]);
  });
  return { count, files };
}

/** The local index of some pages, by path below the base. The same pages give the same bytes. */
export function indexFiles(
  pages: SearchablePage[],
  about: Pick<Manifest, 'lang' | 'askPath'>,
): [path: string, content: string][] {
  const files: [name: string, content: string][] = [];
  const hash = createHash('sha256');
  function add(name: string, value: PostingsFile | SpellingsFile | TextFile) {
    const content = JSON.stringify(value);
    hash.update(content);
    files.push([name, content]);
  }

  const { terms, postingsOf } = collectTerms(pages);
  const runs = runsOf(terms, POSTINGS_FILE_SIZE, ({ text, size }) => text.length + 6 + size * 5);
  for (const [number, run] of runs.entries())
    add(
      fileNames.postings(number),
      run.map(({ text, number: term }): PostingsFile[number] => [text, toSteps(postingsOf(term))]),
    );
  const spellings = spellingsFiles(terms);
  for (const [name, list] of spellings.files) add(name, list);

  const texts: number[] = [];
  for (const { href, title, trail, records } of pages) {
    for (const run of runsOf(
      records,
      TEXT_FILE_SIZE,
      ({ text, code = '' }) => 50 + text.length + code.length,
    )) {
      const sections = run.map(({ anchor, heading, text, code }) => ({ anchor, heading, text, code }));
      add(fileNames.text(texts.length), { href, title, trail, sections });
      texts.push(run.length);
    }
  }

  const contents: Omit<Manifest, 'id'> = {
    ...about,
    scopes: scopesOf(pages),
    pages: pages.map(({ records }) => records.length),
    texts,
    postings: runs.map((run) => run[0]?.text ?? ''),
    spellings: spellings.count,
    suggestions: suggestionsOf(pages),
  };
  const id = hash.update(JSON.stringify(contents)).digest('hex').slice(0, 10);
  return [
    ...files.map(([name, content]): [string, string] => [`/${indexFile(id, name)}`, content]),
    [`/${MANIFEST_FILE}`, JSON.stringify({ id, ...contents } satisfies Manifest)],
  ];
}

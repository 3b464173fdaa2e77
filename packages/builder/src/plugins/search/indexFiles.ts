import { createHash } from 'node:crypto';
import type { SearchRecord } from '@lectern/theme/model';
import { STOP_WORDS } from '../../search/english.ts';
import {
  fileNames,
  FORMAT,
  indexFile,
  MANIFEST_FILE,
  type Manifest,
  type PostingsFile,
  type SpellingsFile,
  type StoredSection,
  type TextFile,
} from '../../search/format.ts';
import { isSurelyStopWord } from '../../search/language.ts';
import { postingsFile } from '../../search/postings.ts';
import { collectTerms } from './collectTerms.ts';
import type { KnownTerms } from './KnownTerms.ts';
import { mergeTerms } from './mergeTerms.ts';
import type { SearchablePage } from './searchablePages.ts';
import { spellingsFiles } from './spellingsFiles.ts';
import { Synonyms, termsOfSynonym } from './Synonyms.ts';
import { THESAURUS } from './thesaurus.ts';
import { withParts } from './withParts.ts';

export interface IndexOptions {
  /** The first part of a language tag. */
  language?: string;
  /** That language's, as terms. */
  stopWords?: string[];
  /** The site's own groups. */
  synonyms?: string[][];
  knownTerms?: KnownTerms;
}

// Sizes in characters, before compression. Smaller files make a query cheaper and the build slower.
const POSTINGS_FILE_SIZE = 14_000;
const TEXT_FILE_SIZE = 14_000;

const sizeOfRecord = ({ text, code = '' }: SearchRecord) => 50 + text.length + code.length;

const toStored = ({ text, code = '', heading, anchor }: SearchRecord): StoredSection =>
  heading === undefined && anchor === undefined
    ? [text, code]
    : [text, code, heading ?? null, anchor ?? null];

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

/** Small pages share a file, and a long one is spread over several. */
function textFiles(pages: SearchablePage[]): TextFile[] {
  const parts = pages.flatMap(({ href, title, trail, records }) =>
    runsOf(records, TEXT_FILE_SIZE, sizeOfRecord).map((run) => ({ href, title, trail, run })),
  );
  const sizeOfPart = ({ run }: (typeof parts)[number]) =>
    run.reduce((sum, one) => sum + sizeOfRecord(one), 0);
  return runsOf(parts, TEXT_FILE_SIZE, sizeOfPart).map((file) =>
    file.map(({ run, ...page }) => ({ ...page, sections: run.map(toStored) })),
  );
}

function termsOf(
  pages: SearchablePage[],
  { language = 'en', stopWords = [], synonyms = [], knownTerms }: IndexOptions,
) {
  const isEnglish = language === 'en';
  const known = {
    names: new Synonyms([...(isEnglish ? THESAURUS : []), ...synonyms]),
    text: new Synonyms(synonyms),
  };
  const settings = createHash('sha256')
    .update(JSON.stringify([language, synonyms]))
    .digest('hex');
  const collected = pages.map(({ title, trail, records }) => {
    const collect = () => collectTerms({ title, trail, records }, known);
    return knownTerms?.termsOf([settings, title, trail, records], collect) ?? collect();
  });
  const dropped = new Set([...STOP_WORDS, ...stopWords.filter(isSurelyStopWord)]);
  return {
    ...mergeTerms(withParts(collected, language, new Set([...dropped, ...stopWords])), dropped),
    accented: isEnglish ? undefined : new Map(collected.flatMap(({ accented }) => [...accented])),
  };
}

const weightsOf = (pages: SearchablePage[]): Manifest['weights'] =>
  Object.fromEntries(pages.flatMap(({ weight = 1 }, number) => (weight === 1 ? [] : [[number, weight]])));

/** The local index of some pages, by path below the base. The same pages give the same bytes. */
export function indexFiles(
  pages: SearchablePage[],
  askPath?: string,
  options: IndexOptions = {},
): [path: string, content: string][] {
  const files: [name: string, content: string][] = [];
  const hash = createHash('sha256');
  function add(name: string, value: PostingsFile | SpellingsFile | TextFile) {
    const content = JSON.stringify(value);
    hash.update(content);
    files.push([name, content]);
  }

  const { terms, postings, accented } = termsOf(pages, options);
  const runs = runsOf(
    terms,
    POSTINGS_FILE_SIZE,
    ({ text, start, end }) => text.length + 3 + (end - start) * 3,
  );
  for (const [number, run] of runs.entries()) add(fileNames.postings(number), postingsFile(run, postings));
  const spellings = spellingsFiles(terms, accented);
  for (const [name, list] of spellings.files) add(name, list);
  const texts = textFiles(pages);
  for (const [number, file] of texts.entries()) add(fileNames.text(number), file);

  const contents: Omit<Manifest, 'id'> = {
    format: FORMAT,
    askPath,
    scopes: scopesOf(pages),
    pages: pages.map(({ records }) => records.length),
    texts: texts.map((file) => file.reduce((sum, { sections }) => sum + sections.length, 0)),
    postings: runs.map((run) => run[0]?.text ?? ''),
    ...spellings.counts,
    suggestions: suggestionsOf(pages),
    language: options.language,
    stopWords: options.stopWords?.join(' ') || undefined,
    weights: weightsOf(pages),
    synonyms: options.synonyms?.map((group) => group.flatMap(termsOfSynonym)),
  };
  const id = hash.update(JSON.stringify(contents)).digest('hex').slice(0, 10);
  return [
    ...files.map(([name, content]): [string, string] => [`/${indexFile(id, name)}`, content]),
    [`/${MANIFEST_FILE}`, JSON.stringify({ id, ...contents } satisfies Manifest)],
  ];
}

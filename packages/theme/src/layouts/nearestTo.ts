import { decodePath, type KnownPage } from '../model/index.ts';

const SHOWN = 4;
/** A longer address is cut, so that comparing it takes no time. */
const MAX_CHARACTERS = 300;
const MIN_SIMILARITY = 0.5;
/** A page that fits far worse than the best one is only noise beside it. */
const SHARE_OF_BEST = 0.7;

/** Lower-case words with no accents. */
const wordsOf = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join(' ') ?? '';

function segmentsOf(href: string, base: string): string[] {
  const path = href.startsWith(base) ? href.slice(base.length) : href;
  return decodePath(path)
    .slice(-MAX_CHARACTERS)
    .replace(/(\/index)?\.(html?|mdx?|php)\/?$/i, '')
    .split('/')
    .filter(Boolean);
}

/** Each pair of neighbouring characters, in either order. Most pairs survive a typo, a plural, or another order of words. */
function pairsOf(text: string): Set<string> {
  const words = wordsOf(text);
  const padded = words && ` ${words} `;
  const pairAt = (index: number) => [padded[index], padded[index + 1]].sort().join('');
  return new Set(Array.from({ length: padded.length - 1 }, (_, index) => pairAt(index)));
}

/** From 0 to 1. A name that holds all of `wanted`, and more besides, still comes near. */
function similarity(wanted: Set<string>, text: string): number {
  const pairs = pairsOf(text);
  const shared = [...wanted].filter((pair) => pairs.has(pair)).length;
  return shared && (1.5 * shared) / (wanted.size + 0.5 * pairs.size);
}

/** The words of an address to search for. */
export const queryOf = (pathname: string, base: string) =>
  (segmentsOf(pathname, base).at(-1) ?? '').replace(/[-_+]+/g, ' ').trim();

/** The pages that an address most likely meant, best first, and then the nearest page above it. */
export function nearestTo(pathname: string, pages: KnownPage[], base: string): KnownPage[] {
  const segments = segmentsOf(pathname, base);
  const name = pairsOf(segments.at(-1) ?? '');
  const folder = pairsOf(segments.slice(0, -1).join(' '));
  const scored = pages.flatMap((page) => {
    const own = segmentsOf(page[0], base);
    const fit = Math.max(similarity(name, own.at(-1) ?? ''), similarity(name, page[1]));
    if (fit < MIN_SIMILARITY) return [];
    // The folder decides between equal names, as in two versions of a page. Then the shorter path does.
    return [{ page, score: fit + 0.2 * similarity(folder, own.slice(0, -1).join(' ')) - 0.001 * own.length }];
  });
  scored.sort((a, b) => b.score - a.score);
  const least = (scored[0]?.score ?? 0) * SHARE_OF_BEST;
  const titles = new Set<string>();
  const alike = scored
    .filter(({ page: [, title], score }) => score >= least && !titles.has(title) && titles.add(title))
    .map(({ page }) => page);
  const [parent] = pages
    .filter(([href]) => href.length > base.length && pathname.startsWith(href.replace(/\/?$/, '/')))
    .sort(([a], [b]) => b.length - a.length);
  const above = parent && !alike.slice(0, SHOWN).includes(parent) ? [parent] : [];
  return [...alike.slice(0, SHOWN - above.length), ...above];
}

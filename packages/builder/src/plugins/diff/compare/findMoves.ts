import { unescapeHtml } from '../../../toolkit.ts';
import type { Build, BuiltPage } from '../builds/Build.ts';
import { splitPage } from '../content/readContent.ts';
import { similarity, wordsOf } from '../content/words.ts';
import { isList } from './layouts.ts';

const MIN_SIMILARITY = 0.5;
/** A phrase that more new pages have is the theme's or a partial's, and leads to no page. */
const MAX_PAGES_WITH_PHRASE = 50;
const CANDIDATES = 30;

/** The pairs of neighbouring words in a page's text. */
function phrasesOf(build: Build, { path, data }: BuiltPage): Set<string> {
  const { main } = splitPage(build.text(path) ?? '');
  if (isList(main)) return new Set();
  const text = main
    .replace(
      /<(nav|button|footer|svg|script|style)\b.*?<\/\1>|<details class="lectern-toc.*?<\/details>/gs,
      '',
    )
    .replace(/<[^>]*>/g, ' ');
  const words = wordsOf(unescapeHtml(text) + (data ? '' : path));
  return new Set(words.map((word, index) => `${words[index - 1] ?? ''} ${word}`));
}

/** Which pages that are gone are now at a new route: those that redirect there, then those with much the same text. */
export function findMoves(
  before: Build,
  after: Build,
  gone: BuiltPage[],
  come: BuiltPage[],
): Map<string, string> {
  const moves = new Map<string, string>();
  const free = new Set(come.map(({ route }) => route));
  const move = (from: string, to: string) => !moves.has(from) && free.delete(to) && moves.set(from, to);
  for (const { route } of gone) {
    const { redirect } = after.pages.get(route) ?? {};
    if (redirect && !redirect.isTemporary) move(route, after.targetOf(redirect.to));
  }
  const left = gone.filter(({ route }) => !moves.has(route));
  if (left.length === 0) return moves;

  const phrases = new Map(
    come.flatMap((page) => (free.has(page.route) ? [[page.route, phrasesOf(after, page)]] : [])),
  );
  const routesWith = new Map<string, string[]>();
  for (const [route, own] of phrases)
    for (const phrase of own) if (!routesWith.get(phrase)?.push(route)) routesWith.set(phrase, [route]);

  const matches = left.flatMap((page) => {
    const own = phrasesOf(before, page);
    const lists = [...own].map((phrase) => routesWith.get(phrase) ?? []).filter(({ length }) => length > 0);
    // Each version and locale may have a copy of the page, so that even its rarest phrase is common.
    const limit =
      lists.reduce((least, { length }) => Math.min(least, length), Infinity) + MAX_PAGES_WITH_PHRASE;
    const votes = new Map<string, number>();
    for (const routes of lists)
      if (routes.length <= limit) for (const route of routes) votes.set(route, (votes.get(route) ?? 0) + 1);
    const nearness = (route: string) => similarity(new Set(wordsOf(page.route)), new Set(wordsOf(route)));
    const most = [...votes].sort((a, b) => b[1] - a[1]);
    return most
      .filter(([, count], index) => index < CANDIDATES || count === most[0]?.[1])
      .map(([to]) => ({ from: page.route, to, score: similarity(own, phrases.get(to) ?? new Set()) }))
      .filter(({ score }) => score >= MIN_SIMILARITY)
      .map((match) => ({ ...match, score: match.score + nearness(match.to) / 4 }));
  });
  for (const { from, to } of matches.sort((a, b) => b.score - a.score)) move(from, to);
  return moves;
}

import { unescapeHtml } from '../../../toolkit.ts';
import type { Build, BuiltPage } from '../builds/Build.ts';
import { splitPage } from '../content/pageParts.ts';
import { similarity, wordsOf } from '../content/words.ts';
import { addToGroup } from './addToGroup.ts';
import { isList } from './layouts.ts';

const MIN_SIMILARITY = 0.5;
/** A phrase that is on more new pages than this comes from the theme or a partial, so it identifies no page. */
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

/** From the old route of each moved page to its new one. A redirect decides first, and then similar text. */
export function findMoves(
  before: Build,
  after: Build,
  missingPages: BuiltPage[],
  newPages: BuiltPage[],
): Map<string, string> {
  const moves = new Map<string, string>();
  const unmatched = new Set(newPages.map(({ route }) => route));
  function move(from: string, to: string) {
    if (moves.has(from) || !unmatched.has(to)) return;
    unmatched.delete(to);
    moves.set(from, to);
  }
  for (const { route } of missingPages) {
    const { redirect } = after.pages.get(route) ?? {};
    if (redirect && !redirect.isTemporary) move(route, after.targetOf(redirect.to));
  }
  const withoutRedirect = missingPages.filter(({ route }) => !moves.has(route));
  if (withoutRedirect.length === 0) return moves;

  const phrases = new Map(
    newPages.flatMap((page) => (unmatched.has(page.route) ? [[page.route, phrasesOf(after, page)]] : [])),
  );
  const routesWith = new Map<string, [string, ...string[]]>();
  for (const [route, own] of phrases) for (const phrase of own) addToGroup(routesWith, phrase, route);

  const matches = withoutRedirect.flatMap((page) => {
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

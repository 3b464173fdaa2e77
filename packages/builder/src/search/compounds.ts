// Words that hold other words. The builder and a query take them apart by the same rules.

const COMPOUNDING = new Set('af da de et fi fo hu is lb nl no sv'.split(' '));

/** Whether a language writes "database backup" as one word. */
export const hasCompounds = (language: string) => COMPOUNDING.has(language);

export const MIN_PART_LENGTH = 4;

/** What may stand between two parts, as the "s" does in "Konfigurationsdatei". */
const LINKS = ['', 's', 'n', 'e', 'es', 'en'];

/** The ways to cut a term in two, with the longest second part first. */
export function cutsOf(term: string, language: string): { head: string; tail: string }[] {
  const shortest = hasCompounds(language) ? MIN_PART_LENGTH : MIN_PART_LENGTH - 1;
  const links = hasCompounds(language) ? LINKS : [''];
  const cuts = [];
  for (let at = shortest; at <= term.length - MIN_PART_LENGTH; at++)
    for (const link of links)
      if (at - link.length >= shortest && term.endsWith(link, at))
        cuts.push({ head: term.slice(0, at - link.length), tail: term.slice(at) });
  return cuts;
}

/** Articles, conjunctions and prepositions that are written as the start of the next word. */
const PREFIXES = new Map([
  // "The", alone or after "and", "so", "with" and "like"; "for the"; then "and", "with" and "for" alone.
  ['ar', [/^[وف]?(?:[بك]?ال|لل)(?=.{2})/, /^[وبل](?=.{4})/]],
  ['he', [/^[ושהבלמכ](?=.{3})/, /^(?:ו[שהבלמכ]|[שמ]ה|ש[בל])(?=.{3})/]],
]);

export const hasPrefixes = (language: string) => PREFIXES.has(language);

/** What a term may be without such a prefix. */
export const withoutPrefix = (term: string, language: string): string[] =>
  (PREFIXES.get(language) ?? [])
    .filter((prefix) => prefix.test(term))
    .map((prefix) => term.replace(prefix, ''));

// Every site is searched with these rules too, since names in code and untranslated pages are mostly English.
import { stemmer } from 'stemmer';
import type { Token } from './words.ts';

const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** Words that shape a question and say nothing of its subject. Only titles and headings keep them. */
export const STOP_WORDS = words(
  `a about am an and any are as at be been but by can could did do does doesn don for from had has have how i if
  in into is isn it its me my of on or our s should so t than that the their them then there these they this to
  was we were what when where which who why will with would you your`,
);

/** Words that a question could mostly do without. A page may gain from one, and never needs it. */
export const MINOR_WORDS = words(
  `able again already also another anyone anything available best between cannot ever everything get give itself just know
  let like make may might much must myself need off out own people please possible really so some somebody someone
  something still tell too try up us use used using very via want way whether work works`,
);

/** Verbs that go with any subject. In "view logs" the reader wants the page on logs, whichever verb it uses. */
export const GENERAL_VERBS = words(
  `access add allow call change check choose create define display edit enable find handle keep look manage open pass
  provide put read return run see send set show specify start switch take turn view write`,
);

/** What follows a verb in “back up” or “log in”. */
export const PARTICLES = words('back down in off on out up');

// Porter's algorithm turns "deploys" into "deploi" but "deployment" into "deploy".
export const stemOf = (word: string) => stemmer(word).replace(/i$/, 'y');

/** The same for a word and its plural. */
export const singular = (word: string) =>
  word
    .replace(/ies$/, 'y')
    .replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$|e$/, '')
    .replace(/e$/, '');

/** The same for a word and its regular forms, such as "log", "logs" and "logging". */
export const withoutEnding = (word: string) =>
  singular(word.replace(/(?<=[aeiouy].*)(?:([bdgmnprt])\1)?(?:ing|ed)$/, '$1'));

/** "backup" for "backing up". */
export const withParticle = (verb: string, particle: string) => stemmer(verb) + particle;

/** After most verbs, "in" and "on" only start the next phrase. */
const PHRASAL_VERB =
  / (?:(up|out|back|off|down)\b(?<=\b([a-z]{2,20}) \1)|(in|on)\b(?<=\b((?:log|sign|plug|opt|check|turn)(?:s|[gn]?ed|[gn]?ing)?) \3))/gi;

/** Each verb that has a particle after it, as one term. */
export function phrasalVerbsIn(text: string): Token[] {
  return [...text.matchAll(PHRASAL_VERB)].flatMap(({ 0: { length }, index, ...match }) => {
    const verb = (match[2] ?? match[4] ?? '').toLowerCase();
    const term = withParticle(verb, (match[1] ?? match[3] ?? '').toLowerCase());
    return STOP_WORDS.has(verb) ? [] : { term, start: index - verb.length, end: index + length };
  });
}

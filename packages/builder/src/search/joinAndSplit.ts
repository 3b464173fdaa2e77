// A reader and a page may disagree on where the spaces go: "back up" and "backup", "node linker" and `nodeLinker`.
import { cutsOf, hasCompounds, MIN_PART_LENGTH } from './compounds.ts';
import { PARTICLES, withParticle } from './english.ts';
import { endPiece, IMPLIED } from './format.ts';
import type { IndexFiles } from './IndexFiles.ts';
import { formsOnSite, merged, spellingsLike, type Variants } from './variants.ts';

const MAX_COMPOUND_LENGTH = 40;

/**
 * The terms for some neighbouring words as one, which include the places where a heading has them in a row.
 * Without `mayDownload`, those are looked for only in the file that the first word needs anyway.
 */
export async function joined(index: IndexFiles, terms: string[], mayDownload: boolean): Promise<Variants> {
  const [first = '', ...others] = terms;
  const rest = others.join('');
  const spellings = await spellingsLike(index, first + rest);
  const isWord = (term: string) => spellings.has(term) || spellings.has(term + IMPLIED.synonym);
  const usual = PARTICLES.has(rest) ? withParticle(first, rest) : first + rest;
  const rarer = [first + rest, first.replace(/s$/, '') + rest, `${first}s${rest}`].filter(isWord);
  // Each is a download, so only the likeliest is looked up without a sign that it exists.
  const isWorthIt =
    mayDownload || PARTICLES.has(rest) || index.postingsNumber(usual) === index.postingsNumber(first);
  const wanted = new Set(others.length === 1 && isWorthIt ? [usual, ...rarer] : rarer);
  return merged(...(await Promise.all([...wanted].map((term) => formsOnSite(index, term)))));
}

/** The words of the site that a term is made of. Of a compound, the site may have only one. */
export async function split(index: IndexFiles, term: string): Promise<string[]> {
  const { code, stopWords } = index.language;
  if (term.length > MAX_COMPOUND_LENGTH || !/^\p{L}+$/u.test(term)) return [];
  const cuts = cutsOf(term, code);
  if (cuts.length === 0) return [];
  const heads = await spellingsLike(index, term);
  const isHead = ({ head }: { head: string }) => heads.has(head) && !stopWords.has(head);
  if (!hasCompounds(code) && !cuts.some(isHead)) return [];
  const tails = await index.spellingsSharing(term, endPiece);
  const isTail = ({ tail }: { tail: string }) => tails.has(tail) && !stopWords.has(tail);
  const cut =
    cuts.find((one) => isHead(one) && isTail(one)) ??
    (hasCompounds(code)
      ? (cuts.find((one) => isTail(one) && one.tail.length > MIN_PART_LENGTH) ??
        cuts.findLast((one) => isHead(one) && one.head.length > MIN_PART_LENGTH))
      : undefined);
  return cut ? [cut.head, cut.tail] : [];
}

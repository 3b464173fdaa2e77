import { stretchesOf, type Stretch } from './align.ts';
import type { Part } from './edit.ts';
import { nodesOf, textOfTokens, type Token } from './tokens.ts';
import { element, type Mark, type Node } from './tree.ts';

export interface MarkedWords {
  /** The new words with the deleted ones among them. `only` leaves out the other kind. */
  nodes(only?: 'del' | 'ins'): Node[];
  parts: Part[];
  notes: string[];
}

/** With less in common, two texts are easier to read one after the other. */
const MIN_SHARED = 0.3;
/** Unchanged text of fewer bytes than this, between two changes, becomes part of one larger change. */
const MIN_BETWEEN = 4;

/** Joins changes that would be hard to read apart. */
function mergeForReading(stretches: Stretch<Token>[]): Stretch<Token>[] {
  const lengthOf = (tokens: Token[]) => textOfTokens(tokens).trim().length;
  const sum = (some: Stretch<Token>[], side: 'before' | 'after') =>
    some.reduce((total, stretch) => total + lengthOf(stretch[side]), 0);
  const shared = sum(
    stretches.filter(({ isSame }) => isSame),
    'after',
  );
  const isRewritten = shared < MIN_SHARED * Math.min(sum(stretches, 'before'), sum(stretches, 'after'));
  const merged: Stretch<Token>[] = [];
  for (const [index, stretch] of stretches.entries()) {
    const isBetween = index > 0 && index < stretches.length - 1;
    const isKept = () => {
      const text = textOfTokens(stretch.after).trim();
      // One character of Chinese says as much as a short word.
      return !isRewritten && Buffer.byteLength(text) >= MIN_BETWEEN;
    };
    const isSame = stretch.isSame && (!isBetween || isKept());
    const last = merged.at(-1);
    if (!last || last.isSame || isSame) merged.push({ ...stretch, isSame });
    else
      Object.assign(last, {
        before: last.before.concat(stretch.before),
        after: last.after.concat(stretch.after),
      });
  }
  return merged;
}

function partsOf(type: Part['type'], tokens: Token[]): Part[] {
  const parts: Part[] = [];
  for (const { text, atom } of tokens) {
    const last = parts.at(-1);
    const image =
      atom?.tag === 'img' && atom.origin ? { ...atom.origin, url: atom.attrs.src ?? '' } : undefined;
    if (atom) parts.push({ type, text, image, key: atom.meaning });
    else if (last && last.key === undefined) last.text += text;
    else parts.push({ type, text });
  }
  return parts;
}

const formatsOf = (tokens: Token[]) =>
  new Set(tokens.flatMap(({ format, text }) => (text.trim() ? format.split('\0').filter(Boolean) : [])));

/** Says what became of a link or of emphasis, which the words themselves do not show. */
function formatNote({ before, after }: Stretch<Token>, isSameText: boolean): string | undefined {
  const [old, now] = [formatsOf(before), formatsOf(after)];
  const only = (some: Set<string>, others: Set<string>) =>
    [...some].filter((one) => !others.has(one)).join(', ');
  const [removed, added] = [only(old, now), only(now, old)];
  if (isSameText && (removed || added)) return `${removed || 'plain'} → ${added || 'plain'}`;
  return removed.startsWith('link') && added.startsWith('link') ? `${removed} → ${added}` : undefined;
}

export const noteElement = (note: string) => element('span', { 'data-change-note': '' }, [note]);

export function markWords(before: Token[], after: Token[]): MarkedWords {
  const runs: { mark?: Mark; tokens: Token[] }[] = [];
  const parts: Part[] = [];
  const notes: string[] = [];
  for (const stretch of mergeForReading(stretchesOf(before, after))) {
    const hasAtom = stretch.after.some(({ atom }) => atom);
    const isSameText = !hasAtom && textOfTokens(stretch.before) === textOfTokens(stretch.after);
    const note = stretch.isSame ? undefined : formatNote(stretch, isSameText);
    if (isSameText || stretch.isSame) {
      runs.push({ mark: stretch.isSame ? undefined : 'changed', tokens: stretch.after });
      parts.push(...partsOf('same', stretch.after));
    } else {
      runs.push({ mark: 'del', tokens: stretch.before }, { mark: 'ins', tokens: stretch.after });
      parts.push(...partsOf('del', stretch.before), ...partsOf('ins', stretch.after));
    }
    if (!note) continue;
    notes.push(note);
    const leaves = [{ node: element('small', {}, [noteElement(note)]), path: [] }];
    runs.push({ tokens: [{ key: '', text: '', format: '', leaves }] });
  }
  const nodes: MarkedWords['nodes'] = (only) =>
    nodesOf(
      runs
        .filter(({ mark }) => !only || mark !== (only === 'ins' ? 'del' : 'ins'))
        .map(({ mark, tokens }) => ({
          tokens,
          wrapper: mark && element(mark === 'changed' ? 'span' : mark, { 'data-change': mark }, []),
        })),
    );
  return { nodes, parts, notes };
}

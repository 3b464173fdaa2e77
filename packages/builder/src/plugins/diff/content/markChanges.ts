import { pairUp, stretchesOf, type Pair } from './align.ts';
import type { Edit, Part } from './edit.ts';
import { markCode } from './markCode.ts';
import { markWords, noteElement } from './markWords.ts';
import { tokensOf } from './tokens.ts';
import { element, elementsIn, oneLine, textOf, type Element, type Node } from './tree.ts';
import { keyOf, unitsOf, wordsIn, type Unit } from './units.ts';
import { similarity } from './words.ts';

const MIN_SIMILARITY = 0.4;

const isHeading = ({ tag }: Element) => /^h[1-6]$/.test(tag);
const isWrapper = ({ block }: Unit) => block !== undefined && block.meaning === undefined;
const isFrame = ({ block }: Unit) => block?.attrs['data-frame'] !== undefined;
const familyOf = ({ block }: Unit) =>
  block?.tag.replace(/^h\d$/, 'heading').replace('ol', 'ul').replace(/^th$/, 'td') ?? 'text';
const withContent = (units: Unit[]) => units.filter(({ key }) => key);

/** How likely it is that one unit was edited into the other. */
function scoreOf(old: Unit, now: Unit, isInPlace: boolean): number {
  if (old.block?.html !== undefined || now.block?.html !== undefined) return 0;
  if (isFrame(old) || isFrame(now)) return isFrame(old) && isFrame(now) ? 100 : 0;
  const isSameFamily = familyOf(old) === familyOf(now);
  if (!isSameFamily && !isWrapper(old) && !isWrapper(now)) return 0;
  const [oldId, nowId] = [old, now].map(({ block }) => block?.attrs.id?.replace(/^_R_.*/, ''));
  if (oldId && oldId === nowId) return 2;
  // Two headings or paragraphs in the same place are versions of each other. Two rows or list items may not be.
  const isEntry = /^(li|tr|section)$/.test(familyOf(now));
  if (isInPlace && isSameFamily && !isEntry && old.block?.attrs.class === now.block?.attrs.class) return 0.9;
  const score = similarity(wordsIn(old), wordsIn(now));
  return score < MIN_SIMILARITY ? 0 : score;
}

function pairsOf(before: Unit[], after: Unit[]): Pair<Unit>[] {
  const inOrder = (old: Unit[], now: Unit[]) =>
    now.map((unit, index): Pair<Unit> => [old[index] ?? unit, unit]);
  // Cells stay in their columns, though a neighbour may have the same text.
  if (before.length === after.length && [...before, ...after].every((unit) => familyOf(unit) === 'td'))
    return inOrder(before, after);
  // Collapsed blocks are the same on both sides, so only the stretches between them are aligned.
  const [oldParts, nowParts] = [before, after].map((units) => {
    const parts: Unit[][] = [[]];
    for (const unit of units)
      if (unit.block?.html === undefined) parts.at(-1)?.push(unit);
      else parts.push([unit], []);
    return parts;
  });
  if (
    nowParts &&
    nowParts.length > 1 &&
    oldParts?.length === nowParts.length &&
    before.length + after.length > 2
  )
    return nowParts.flatMap((part, index) => pairsOf(oldParts[index] ?? [], part));
  return stretchesOf(before, after).flatMap((stretch) =>
    stretch.isSame ? inOrder(stretch.before, stretch.after) : pairUp(stretch.before, stretch.after, scoreOf),
  );
}

function linesOf(type: Part['type'], { nodes }: Unit): Part[][] {
  const images = [...elementsIn(nodes)].filter(({ tag, origin }) => tag === 'img' && origin);
  return textOf(nodes)
    .split('\n')
    .filter((line) => line.trim())
    .map((text) => {
      const { origin, attrs, meaning } = images[0]?.atom === text.trim() ? (images.shift() ?? {}) : {};
      return [
        { type, text: text.trimEnd(), image: origin && { ...origin, url: attrs?.src ?? '' }, key: meaning },
      ];
    });
}

/** Walks two trees together, and rewrites the newer one so that it shows what was deleted and inserted. */
class Marker {
  readonly edits: Edit[] = [];
  readonly renamedAnchors = new Map<string, string>();
  private heading: Element | undefined;
  private readonly places: string[] = [];

  /** Gives the nodes that take the place of `after`. */
  markList(before: Unit[], after: Unit[]): Node[] {
    const [old, now] = [withContent(before), withContent(after)];
    // One theme may wrap what another does not.
    const [oldOnly, nowOnly] = [old, now].map(([first, second]) =>
      first && !second && isWrapper(first) && !isFrame(first) ? first.block : undefined,
    );
    if (
      oldOnly &&
      oldOnly.tag !== 'p' &&
      now.length > 1 &&
      !now.some((unit) => scoreOf(old[0] ?? unit, unit, false) > 0.8)
    )
      return this.markList(unitsOf(oldOnly), after);
    if (
      nowOnly &&
      nowOnly.tag !== 'p' &&
      old.length > 1 &&
      !old.some((unit) => scoreOf(unit, now[0] ?? unit, false) > 0.8)
    ) {
      nowOnly.children = this.markList(before, unitsOf(nowOnly));
      return after.flatMap(({ nodes }) => nodes);
    }

    const result: Node[][] = [];
    let at = 0;
    let open: Edit | undefined;
    for (const [oldUnit, newUnit] of pairsOf(old, now)) {
      // What is not compared stays where it is.
      for (; after[at] && !after[at]?.key && (newUnit || at === 0); at++) result.push(after[at]?.nodes ?? []);
      if (newUnit) at++;
      if (oldUnit && newUnit) {
        result.push(oldUnit.key === newUnit.key ? this.keep(newUnit) : this.markPair(oldUnit, newUnit));
        open = undefined;
        continue;
      }
      const [type, unit] = oldUnit ? (['del', oldUnit] as const) : (['ins', newUnit] as const);
      const marked = unit.block ?? element(type, {}, unit.nodes);
      marked.attrs['data-change'] = type;
      open ??= this.record([marked], { isCode: false, lines: [], notes: [] });
      for (const line of linesOf(type, unit)) open.lines.push(line);
      if (newUnit) this.keep(newUnit);
      // The new page may have the same ids.
      else for (const { attrs, isBlock } of elementsIn([marked])) if (isBlock) delete attrs.id;
      result.push([marked]);
    }
    return [...result.flat(), ...after.slice(at).flatMap(({ nodes }) => nodes)];
  }

  /** Leaves a unit as it is, and notes its last heading, which names the next edit. */
  private keep({ nodes, key }: Unit): Node[] {
    if (key.includes('\u0001heading'))
      this.heading = [...elementsIn(nodes)].findLast(isHeading) ?? this.heading;
    return nodes;
  }

  private markPair(old: Unit, now: Unit): Node[] {
    const [oldBlock, newBlock] = [old.block, now.block];
    if (!oldBlock && !newBlock) {
      const { nodes, parts, notes } = markWords(tokensOf(old.nodes), tokensOf(now.nodes));
      const marked = nodes();
      this.record(marked, { isCode: false, lines: [parts], notes });
      return marked;
    }
    const isSameKind = familyOf(old) === familyOf(now) || (isWrapper(old) && isWrapper(now));
    if (oldBlock && !isSameKind && isWrapper(old)) return this.markList(unitsOf(oldBlock), [now]);
    if (!newBlock) return now.nodes;
    if (!oldBlock || !isSameKind) newBlock.children = this.markList([old], unitsOf(newBlock));
    else if (newBlock.tag !== 'pre') this.markBlock(oldBlock, newBlock);
    else for (const { first, edit } of markCode(oldBlock, newBlock)) this.record([first], edit);
    return now.nodes;
  }

  private markBlock(old: Element, now: Element): void {
    const [oldId, nowId] = [old.attrs.id, now.attrs.id];
    if (isHeading(now) && oldId && nowId && oldId !== nowId) this.renamedAnchors.set(oldId, nowId);
    const contentOf = (block: Element) => keyOf({ ...block, meaning: undefined });
    // A heading's anchor follows its words, and then needs no note.
    const followsWords = () => isHeading(now) && old.tag === now.tag && contentOf(old) !== contentOf(now);
    const note =
      old.meaning !== now.meaning &&
      !followsWords() &&
      `${old.meaning ?? 'plain'} → ${now.meaning ?? 'plain'}`;
    if (note) {
      now.attrs['data-change'] = 'changed';
      const [text = ''] = textOf(now.children).trim().split('\n');
      this.record([now], { isCode: false, lines: [[{ type: 'same', text }]], notes: [note] });
    }
    const place =
      now.tag === 'tr'
        ? textOf(withContent(unitsOf(now))[0]?.block?.children ?? [])
        : now.attrs['data-label'];
    const heading = isHeading(now) ? { ...now } : undefined;
    if (place) this.places.push(oneLine(place));
    now.children = this.markList(unitsOf(old), unitsOf(now));
    if (place) this.places.pop();
    this.heading = heading ?? this.heading;
    if (note) now.children.push(noteElement(note));
  }

  /** Adds an edit. The report's "Next" button jumps to the first marked element among `nodes`. */
  private record(nodes: Node[], edit: Omit<Edit, 'where'>): Edit {
    const heading = this.heading?.tag === 'h1' ? '' : oneLine(textOf(this.heading?.children ?? []));
    const placed = { ...edit, where: [heading, ...this.places].filter(Boolean) };
    for (const { attrs } of elementsIn(nodes)) {
      if (!attrs['data-change']) continue;
      attrs['data-change-stop'] = String(this.edits.push(placed));
      break;
    }
    return placed;
  }
}

/** Marks in `after` how it differs from `before`. The deleted parts of `before` are moved into `after`. */
export function markChanges(before: Element, after: Element): Pick<Marker, 'edits' | 'renamedAnchors'> {
  const marker = new Marker();
  if (keyOf(before) !== keyOf(after)) after.children = marker.markList(unitsOf(before), unitsOf(after));
  return marker;
}

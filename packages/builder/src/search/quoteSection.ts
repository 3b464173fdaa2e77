import {
  linesOf,
  markdownSections,
  sectionsNamed,
  withSubsections,
  type MarkdownSection,
} from './markdownSections.ts';

/** In characters. A block is never cut, so that no list loses its last steps and no command its end. */
const USUAL_LENGTH = 2400;
/** A list or a sample may take a quotation up to this length. A longer one is left to the page. */
const MAX_LENGTH = 5000;
/** A page's opening that is shorter than this only leads up to what follows. */
const SHORT_OPENING = 900;

const WARNING = /^> \*\*(warning|danger|caution)\b/i;
const HEADING = /^#{1,6} /;
const LIST_ITEM = /^([-*+]|\d+[.)]) /;
const STEP = /^(?:\p{L}+ (\d+)\b|(\d+)[.):] )/u;
/** A heading, a tab's name or a sentence with a colon, which all need what comes after them. */
const INTRODUCES_NEXT = /^#{1,6} [^\n]*$|^\*\*[^\n]*\*\*$|[:：]$/;

/** Paragraphs, whole lists, code blocks, tables and callouts. */
function blocksOf(markdown: string): string[] {
  const blocks: string[] = [];
  let isAfterBlank = true;
  for (const { line, isCode } of linesOf(markdown)) {
    const last = blocks.at(-1) ?? '';
    const continuesList = LIST_ITEM.test(last) && (LIST_ITEM.test(line) || line.startsWith(' '));
    if (line && isAfterBlank && !continuesList) blocks.push(line);
    else if (blocks.length > 0) blocks[blocks.length - 1] = `${last}\n${line}`;
    isAfterBlank = !line && !isCode;
  }
  return blocks.map((block) => block.trimEnd());
}

const wordsIn = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** Headings repeat, and one inside a list or a callout starts no section, so the text decides. */
function positionOf(
  sections: MarkdownSection[],
  heading: string | undefined,
  text: string,
): number | undefined {
  if (heading === undefined) return 0;
  const named = sectionsNamed(sections, heading).filter((at) => at > 0);
  const candidates =
    named.length > 0 ? named : sections.flatMap(({ body }, at) => (body.includes(`# ${heading}`) ? at : []));
  const words = [...wordsIn(text)];
  const shared = candidates.map((at) => {
    const own = wordsIn(sections[at]?.body ?? '');
    return words.filter((word) => own.has(word)).length;
  });
  return candidates[shared.indexOf(Math.max(...shared))];
}

/** One numbered step is of no use without the others, so all of them are taken. */
function allSteps(sections: MarkdownSection[], at: number): MarkdownSection[] | undefined {
  const level = sections[at]?.level ?? 0;
  const numberAt = (position: number) =>
    Number(
      STEP.exec(sections[position]?.heading ?? '')
        ?.slice(1)
        .join(''),
    );
  const peers = sections.flatMap((section, position) => (section.level <= level ? position : []));
  const first = peers.indexOf(at) - (numberAt(at) - 1);
  if (!(first >= 0)) return undefined;
  const count = peers.slice(first).findIndex((position, step) => numberAt(position) !== step + 1);
  const steps = peers.slice(first, count === -1 ? undefined : first + count);
  return steps.length > 1 && steps.includes(at)
    ? steps.flatMap((position) => withSubsections(sections, position))
    : undefined;
}

const blocksIn = (sections: MarkdownSection[]) =>
  sections.flatMap(({ opening, body }) => [opening, ...blocksOf(body)]);
const lengthOf = (blocks: string[]) => blocks.join('\n\n').length;

/**
 * The blocks that fit the length. If the block that best matches the question is not among them, they start from it.
 */
function fitting(blocks: string[], matched: string[]): string[] {
  function from(start: number): string[] {
    const kept: string[] = [];
    for (const block of blocks.slice(start)) {
      const isNeeded = kept.length === 0 || INTRODUCES_NEXT.test(kept.at(-1) ?? '') || LIST_ITEM.test(block);
      if (lengthOf([...kept, block]) > (isNeeded ? MAX_LENGTH : USUAL_LENGTH)) break;
      kept.push(block);
    }
    const next = blocks[start + kept.length];
    if (next === undefined) return kept;
    // The start of a subsection is of little use, once there is enough before it.
    const lastHeading = kept.findLastIndex((block) => HEADING.test(block));
    if (!HEADING.test(next) && lastHeading > 0 && lengthOf(kept.slice(0, lastHeading)) > SHORT_OPENING)
      kept.length = lastHeading;
    while (INTRODUCES_NEXT.test(kept.at(-1) ?? '')) kept.pop();
    return kept;
  }
  const opening = from(0);
  const counts = blocks.map((block) => matched.filter((word) => block.toLowerCase().includes(word)).length);
  const best = counts.indexOf(Math.max(...counts));
  return best < opening.length ? opening : from(best - Number(INTRODUCES_NEXT.test(blocks[best - 1] ?? '')));
}

interface Wanted {
  /** Left out for the top of the page. */
  heading?: string;
  text: string;
  /** The words of the question that the section has, in lower case. */
  matched: string[];
}

/** A section of a page's Markdown, cut to a length that reads as an answer. Undefined if the page has no such section. */
export function quoteSection(
  page: string,
  { heading, text, matched }: Wanted,
): { markdown: string; isCut: boolean } | undefined {
  const sections = markdownSections(page);
  const at = positionOf(sections, heading, text);
  const own = sections[at ?? -1];
  if (at === undefined || !own) return undefined;

  const ownBlocks = blocksOf(own.body);
  const steps = allSteps(sections, at);
  const isEnough = at === 0 && own.body.length > SHORT_OPENING;
  const all =
    steps && lengthOf(blocksIn(steps)) <= MAX_LENGTH
      ? blocksIn(steps)
      : [...ownBlocks, ...(isEnough ? [] : blocksIn(withSubsections(sections, at).slice(1)))];
  const areSteps = all[0] === steps?.[0]?.opening;
  const kept = areSteps ? all : fitting(all, at === 0 ? [] : matched);
  if (kept.length === 0) return undefined;

  // A warning at the top of the page holds for all of it, and one of this section holds wherever the cut fell.
  const isLost = (block: string) => WARNING.test(block) && !kept.includes(block);
  const above = at === 0 ? [] : blocksOf(sections[0]?.body ?? '').filter(isLost);
  return {
    markdown: [...above, ...ownBlocks.filter(isLost), ...kept].join('\n\n'),
    isCut: kept.length < all.length || (isEnough && sections.length > 1),
  };
}

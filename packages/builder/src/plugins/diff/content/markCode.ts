import { pairUp, stretchesOf } from './align.ts';
import type { Edit, Part } from './edit.ts';
import { markWords } from './markWords.ts';
import { nodesOf, textOfTokens, tokensOf, type Token } from './tokens.ts';
import { element, type Element, type Mark, type Node } from './tree.ts';
import { similarity, wordsOf } from './words.ts';

interface Line {
  key: string;
  text: string;
  tokens: Token[];
  words?: Set<string>;
}

const MIN_SIMILARITY = 0.5;

const codeIn = (pre: Element) =>
  pre.children.find((child): child is Element => typeof child !== 'string' && child.tag === 'code') ?? pre;

function linesOf(pre: Element): Line[] {
  const groups: Token[][] = [[]];
  for (const token of tokensOf(codeIn(pre).children, true)) {
    groups.at(-1)?.push(token);
    if (token.text === '\n') groups.push([]);
  }
  return groups
    .filter(({ length }) => length > 0)
    .map((tokens) => {
      const text = textOfTokens(tokens).replace(/\n$/, '');
      const formats = new Set(tokens.flatMap(({ format }) => format || []));
      return { key: [text, ...formats].join('\0'), text, tokens };
    });
}

/** A numbered or highlighted line has an element already. */
function lineElement(nodes: Node[], mark: Mark, isNumbered: boolean): Element {
  const [only] = nodes;
  const isLine = nodes.length === 1 && typeof only === 'object' && (isNumbered || only.meaning !== undefined);
  const line = isLine ? only : element('span', {}, nodes);
  line.attrs['data-change'] = mark;
  line.attrs['data-change-line'] = '';
  return line;
}

const wordsIn = (line: Line) => (line.words ??= new Set(wordsOf(line.text)));
const lineParts = (parts: Part[]) => parts.map((part) => ({ ...part, text: part.text.replace(/\n$/, '') }));

/** Marks the lines that differ in `after`, and the words in them. Gives each run of such lines with its first element. */
export function markCode(before: Element, after: Element): { first: Element; edit: Omit<Edit, 'where'> }[] {
  const isNumbered = after.attrs['data-numbered'] !== undefined;
  const nodes: Node[][] = [];
  const found: ReturnType<typeof markCode> = [];
  let previous: Line | undefined;
  for (const stretch of stretchesOf(linesOf(before), linesOf(after))) {
    if (stretch.isSame) {
      nodes.push(nodesOf(stretch.after));
      previous = stretch.after.at(-1);
      continue;
    }
    const edit: Omit<Edit, 'where'> = { isCode: true, lines: [], notes: [] };
    if (previous?.text.trim()) edit.lines.push([{ type: 'same', text: previous.text }]);
    const marked: Element[] = [];
    const add = (mark: Mark, children: Node[]) => marked.push(lineElement(children, mark, isNumbered));
    const pairs = pairUp(stretch.before, stretch.after, (old, now) => {
      const score = old.text === now.text ? 1 : similarity(wordsIn(old), wordsIn(now));
      return score < MIN_SIMILARITY ? 0 : score;
    });
    for (const [old, now] of pairs) {
      if (old && now && old.text === now.text) {
        add('changed', nodesOf([now]));
        edit.lines.push([{ type: 'same', text: now.text }]);
        edit.notes = ['Other lines are highlighted'];
      } else if (old && now) {
        const withoutEnd = ({ tokens }: Line) => tokens.filter(({ text }) => text !== '\n');
        const words = markWords(withoutEnd(old), withoutEnd(now));
        add('del', words.nodes('del'));
        add('ins', words.nodes('ins'));
        edit.lines.push(lineParts(words.parts));
      } else {
        const [type, line] = old ? (['del', old] as const) : (['ins', now] as const);
        add(type, nodesOf([line]));
        edit.lines.push([{ type, text: line.text }]);
      }
    }
    nodes.push(marked);
    if (marked[0]) found.push({ first: marked[0], edit });
  }
  codeIn(after).children = nodes.flat();
  return found;
}

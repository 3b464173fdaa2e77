import type { Element, Node } from './tree.ts';
import { piecesOf } from './words.ts';

/** A word, a sign, a space or a picture. */
export interface Token {
  key: string;
  text: string;
  /** The nodes that show it: any elements without text that come before it, then its own. `path` has their ancestors. */
  leaves: { node: Node; path: Element[] }[];
  /** What the elements around it mean, such as `bold`. */
  format: string;
  atom?: Element;
}

/** In code, every space counts. Elsewhere a run of them is one. */
export function tokensOf(nodes: Node[], isCode = false): Token[] {
  const tokens: Token[] = [];
  let waiting: Token['leaves'] = [];
  function visit(children: Node[], path: Element[], format: string) {
    const add = (node: Node, text: string, key = text) => {
      const atom = typeof node === 'string' || node.atom === undefined ? undefined : node;
      const leaves = [...waiting, { node, path }];
      tokens.push({ key: text.trim() ? format + key : key, text, leaves, format, atom });
      waiting = [];
    };
    for (const node of children) {
      if (typeof node === 'string') {
        const pieces = isCode ? node.split(/(\n)/).flatMap(piecesOf) : piecesOf(node);
        for (const piece of pieces) add(piece, isCode || piece.trim() ? piece : ' ');
      } else if (node.tag === 'br') add(node, isCode ? '\n' : ' ');
      else if (node.atom !== undefined) add(node, node.atom, node.meaning);
      else if (node.isIgnored || node.children.length === 0) waiting.push({ node, path });
      else visit(node.children, [...path, node], node.meaning ? `${format}${node.meaning}\0` : format);
    }
  }
  visit(nodes, [], '');
  if (waiting.length > 0) tokens.push({ key: '', text: '', leaves: waiting, format: '' });
  return tokens;
}

export const textOfTokens = (tokens: Token[]) => tokens.map(({ text }) => text).join('');

/** The old and the new copy of an element, such as a link, count as one. So a replaced word stays in one link. */
const isSameElement = (first: Element, second: Element | undefined) =>
  first === second ||
  (first.meaning !== undefined &&
    first.meaning === second?.meaning &&
    first.tag === second.tag &&
    first.tag !== 'mark' &&
    first.tag !== 'span');

/** Puts tokens back into copies of their elements. `wrapper` goes innermost, so that a link around it stays one link. */
export function nodesOf(runs: { tokens: Token[]; wrapper?: Element }[]): Node[] {
  const top: Node[] = [];
  const open: { original: Element; children: Node[] }[] = [];
  for (const { tokens, wrapper } of runs)
    for (const { node, path: own } of tokens.flatMap(({ leaves }) => leaves)) {
      const isSilent = typeof node !== 'string' && node.atom === undefined;
      const path = wrapper && !isSilent ? [...own, wrapper] : own;
      const differs = open.findIndex(({ original }, depth) => !isSameElement(original, path[depth]));
      if (differs >= 0) open.length = differs;
      for (const original of path.slice(open.length)) {
        const copy: Element = { ...original, attrs: { ...original.attrs }, children: [] };
        (open.at(-1)?.children ?? top).push(copy);
        open.push({ original, children: copy.children });
      }
      const siblings = open.at(-1)?.children ?? top;
      const last = siblings.at(-1);
      if (typeof last === 'string' && typeof node === 'string') siblings[siblings.length - 1] = last + node;
      else siblings.push(node);
    }
  return top;
}

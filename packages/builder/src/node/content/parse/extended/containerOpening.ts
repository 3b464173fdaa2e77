import { ADMONITIONS } from '../admonitionTypes.ts';
import type { Piece } from './constructs.ts';

/** A directive's name, as the reference parser has it. */
export const NAME = /[^\s\p{P}\p{S}](?:[^\s\p{P}\p{S}]|[-_])*/u.source;

const START = new RegExp(`^(:{3,})([ \\t]*)(${NAME})`, 'u');
const ATTRIBUTES = /^\{(?:"[^"]*"|'[^']*'|[^"'}])*\}/;

/** The `[…]` that a text starts with, or ''. Brackets may nest. */
export function labelOf(text: string): string {
  let depth = 0;
  for (const { 0: sign, index } of text.startsWith('[') ? text.matchAll(/\\.|[[\]]/g) : []) {
    if (sign === '[') depth++;
    else if (sign === ']' && --depth === 0) return text.slice(0, index + 1);
  }
  return '';
}

export interface Opening {
  colons: number;
  /** It is written `::: tip` or `:::tip Title`, which the reference parser reads as text. */
  isRelaxed: boolean;
  pieces: Piece[];
}

/** Reads a line such as `:::tip[Title]{#id}`. */
export function readOpening(line: string): Opening | undefined {
  const [start, colons = '', space = '', name = ''] = START.exec(line) ?? [];
  if (!start || /[-_]$/.test(name) || (space && !ADMONITIONS.has(name.toLowerCase()))) return undefined;
  const label = labelOf(line.slice(start.length));
  const attributes = ATTRIBUTES.exec(line.slice(start.length + label.length))?.[0] ?? '';
  const title = line.slice(start.length + label.length + attributes.length);
  const labelPieces: Piece[] = [
    ['directiveContainerLabelMarker', '['],
    ['chunkText', label.slice(1, -1)],
    ['directiveContainerLabelMarker', ']'],
  ];
  return {
    colons: colons.length,
    isRelaxed: space !== '' || title.trim() !== '',
    pieces: [
      ['directiveContainerSequence', colons + space],
      ['directiveContainerName', name],
      ['directiveContainerLabel', label && labelPieces],
      ['directiveContainerAttributes', attributes],
      // The title is read from the source later, as it is for the fast parser.
      ['whitespace', title],
    ],
  };
}

import type { FileReference } from './tree.ts';

export interface Part {
  type: 'same' | 'del' | 'ins';
  text: string;
  image?: FileReference;
  /** Distinguishes two parts with the same text. For a picture, it names the content. */
  key?: string;
}

/** One place on a page that differs. In the report, the "Next" button stops once at each. */
export interface Edit {
  /** The heading above it, and the tab or the row that it is in. */
  where: string[];
  isCode: boolean;
  lines: Part[][];
  /** What the words do not show, such as a link's new target. */
  notes: string[];
}

/** A key that ignores the text around the edits, so that a changed variable gives every page the same key. */
export function signatureOf(edits: Edit[]): string {
  const changes = edits.flatMap(({ lines, notes }) => [
    ...notes,
    ...lines.flat().flatMap(({ type, text, key = text }) => (type === 'same' ? [] : type + key.trim())),
  ]);
  return [...new Set(changes)].sort().join('\n');
}

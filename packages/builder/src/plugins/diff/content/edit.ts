import type { FileReference } from './tree.ts';

export interface Part {
  type: 'same' | 'del' | 'ins';
  text: string;
  image?: FileReference;
  /** What tells it from another part with the same text, such as a picture's content. */
  key?: string;
}

/** One place on a page that differs. The key for the next change stops once at each. */
export interface Edit {
  /** The heading above it, and the tab or the row that it is in. */
  where: string[];
  isCode: boolean;
  lines: Part[][];
  /** What the words do not show, such as a link's new target. */
  notes: string[];
}

/** The same for the same edit in different sentences, as after a change to a variable. */
export function signatureOf(edits: Edit[]): string {
  const changes = edits.flatMap(({ lines, notes }) => [
    ...notes,
    ...lines.flat().flatMap(({ type, text, key = text }) => (type === 'same' ? [] : type + key.trim())),
  ]);
  return [...new Set(changes)].sort().join('\n');
}

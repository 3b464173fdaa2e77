import escapeRegExp from 'es-toolkit/compat/escapeRegExp';
import type { Place } from './problem.ts';

export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split('\n').length;
}

/**
 * The line where a value is written in a file that was parsed without positions. Each clue is looked for
 * after the one before, so a key's path leads to the right one of several equal keys.
 */
export function findLine(source: string, clues: readonly PropertyKey[]): number {
  let offset = 0;
  for (const clue of clues) {
    if (typeof clue !== 'string' || clue === '') continue;
    const escaped = escapeRegExp(clue);
    const pattern = new RegExp(
      `(?<=["'\`])${escaped}(?=["'\`])|(?<![\\w/.-])${escaped}(?=\\s*:)|(?<=[:-] )${escaped}$`,
      'gm',
    );
    pattern.lastIndex = offset;
    offset = pattern.exec(source)?.index ?? offset;
  }
  return lineAt(source, offset);
}

/** Each item of a long file has a place, and few are ever reported. So the line is found only when it is read. */
export function findPlace(file: string, source: string, clues: readonly PropertyKey[]): Place {
  return {
    file,
    get line() {
      return findLine(source, clues);
    },
  };
}

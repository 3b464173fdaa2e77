/** A line of a code block, with the marks that magic comments gave it. */
export interface CodeLine {
  text: string;
  isMarked: boolean;
  classes: string[];
  /** The words to mark in it. */
  words: string[];
}

export const plainLine = (text: string): CodeLine => ({ text, isMarked: false, classes: [], words: [] });

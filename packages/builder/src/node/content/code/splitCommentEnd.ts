const CLOSING = /(?:\*\/\s*\}?|-->|\*\))$/;

/** Cuts a line before the end of its block comment, such as `-->`. Neither part ends in a space. */
export function splitCommentEnd(line: string): [text: string, closing: string] {
  const text = line.trimEnd();
  const at = text.search(CLOSING);
  return at === -1 ? [text, ''] : [text.slice(0, at).trimEnd(), text.slice(at)];
}

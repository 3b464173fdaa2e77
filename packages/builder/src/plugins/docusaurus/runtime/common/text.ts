export const isRegexpStringMatch = (pattern?: string, text?: string) =>
  pattern !== undefined && text !== undefined && new RegExp(pattern, 'i').test(text);

export function extractLeadingEmoji(text: string): { emoji: string | null; rest: string } {
  const first = new Intl.Segmenter().segment(text).containing(0)?.segment ?? '';
  return /\p{Extended_Pictographic}|\p{Emoji_Presentation}/u.test(first)
    ? { emoji: first, rest: text.slice(first.length) }
    : { emoji: null, rest: text };
}

/** Docusaurus takes a callout's title out of its children. Here it is a prop from the start. */
export const processAdmonitionProps = <Props>(props: Props) => props;

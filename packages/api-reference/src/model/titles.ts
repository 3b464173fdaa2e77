const MAX_LENGTH = 70;
/** A summary on one line may be longer than a title that is cut from prose. */
const MAX_SUMMARY_LENGTH = 120;

export const capitalise = (text: string) => text.replace(/^\p{Ll}/u, (first) => first.toUpperCase());

/** A name from code as words: `payment_intents` and `PaymentIntents` both give `payment intents`. */
export const nameInWords = (name: string) =>
  name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/\p{Lu}\p{Ll}+/gu, (word) => word.toLowerCase())
    .trim();

export const isShort = (summary: string) =>
  summary.length <= MAX_SUMMARY_LENGTH && !/\n\s*\n|\n\s*[-*#]|\]\(/.test(summary);

/** The first sentence of some Markdown as a plain, short title. `isWhole` says that the text holds nothing more. */
export function titleFrom(markdown: string): { title: string; isWhole: boolean } | undefined {
  const paragraphs = markdown
    .slice(0, 2000)
    .split(/\n\s*\n|<\/p>|<br\s*\/?>|\n(?=\s*[-*#>|] )/i)
    .map((paragraph) =>
      paragraph
        .replace(/<\/?[a-z][^<>]*>/gi, '')
        .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
        .replace(/^[\s#>*-]+|[*`]/g, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter(Boolean);
  const [first] = paragraphs;
  if (first === undefined) return undefined;
  const sentence = first.replace(/(?<!\b(?:e\.g|i\.e|etc|vs))(?:[.:!](?:\s.*)?|。.*)$/, '');
  if (sentence.length > MAX_LENGTH) {
    const start = sentence.slice(0, MAX_LENGTH);
    // A sentence often goes on to say how or when, after the part that names the action.
    const clause = /^(.{15,}?)(?:[,;] | \(| (?:by|that|which|when|if|so|using) )/.exec(start)?.[1];
    return { title: capitalise(clause ?? `${start.replace(/\s+\S*$/, '')}…`), isWhole: false };
  }
  const isPlain = !/\]\(|<a\b/i.test(markdown);
  return sentence
    ? {
        title: capitalise(sentence),
        isWhole: isPlain && paragraphs.length === 1 && first.length - sentence.length <= 1,
      }
    : undefined;
}

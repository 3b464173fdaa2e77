import { ToolError } from './ToolError.ts';

/** About 10,000 tokens. Clients cut off or refuse much longer results. */
const MAX_LENGTH = 40_000;

/** As much of a text as one result holds, from `offset` on, with a last line that says how to get the rest. */
export function portion(text: string, offset: number, advice = ''): string {
  if (offset > 0 && offset >= text.length)
    throw new ToolError(`The offset ${offset} is past the end. The text has ${text.length} characters.`);
  const limit = offset + MAX_LENGTH;
  if (limit >= text.length) return text.slice(offset);
  const lineEnd = text.lastIndexOf('\n', limit - 1) + 1;
  const splitsCharacter = /[\udc00-\udfff]/.test(text.charAt(limit));
  const end = lineEnd > offset + MAX_LENGTH / 2 ? lineEnd : limit - Number(splitsCharacter);
  return `${text.slice(offset, end)}\n[Cut off at ${end} of ${text.length} characters. For the rest, call again with offset ${end}.${advice}]`;
}

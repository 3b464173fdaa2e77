import type { Part } from '../content/edit.ts';

const CONTEXT = 90;
const LONGEST_CHANGE = 600;

const head = (text: string, length: number) =>
  text.slice(0, length).replace(/\s\S{0,20}$|[\ud800-\udbff]$/, '');
const tail = (text: string, length: number) =>
  text.slice(-length).replace(/^\S{0,20}\s|^[\udc00-\udfff]/, '');

/** A line with only a few words on each side of its changes. */
export function excerptOf(parts: Part[]): Part[] {
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (last?.type === 'same' && part.type === 'same') last.text += part.text;
    else joined.push(part.type === 'same' ? { type: 'same', text: part.text } : part);
  }
  return joined.map((part, index) => {
    const { type, text } = part;
    if (type !== 'same')
      return text.length > LONGEST_CHANGE ? { ...part, text: `${head(text, LONGEST_CHANGE)} …` } : part;
    if (text.length <= 2.5 * CONTEXT) return part;
    const start = index > 0 || joined.length === 1 ? `${head(text, CONTEXT)} ` : '';
    return { type, text: `${start}…${index < joined.length - 1 ? ` ${tail(text, CONTEXT)}` : ''}` };
  });
}

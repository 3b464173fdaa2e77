import type { SearchRecord } from '@lectern/theme/model';

const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

/** A description is plain text, but authors write code spans, bold text and links in it out of habit. */
function withoutMarks(text: string): string {
  return text.replace(
    /`([^`]+)`|(?<!\S)\*\*(?=\w)([^*]+)\*\*|\[([^[\]]+)\]\((?:https?:|[./#])[^()\s]*\)/g,
    (_marked, code?: string, bold?: string, label?: string) => code ?? withoutMarks(bold ?? label ?? ''),
  );
}

/** The text to show below a page's title. There is none where the page opens with the same words. */
export function leadOf(
  description: string | undefined,
  title: string,
  sections: SearchRecord[] = [],
): string | undefined {
  if (!description) return undefined;
  const lead = withoutMarks(description);
  const wanted = letters(lead);
  const opening = sections.find(({ text }) => text)?.text.split('\n', 3) ?? [];
  // A few words may start a longer sentence by chance.
  const repeats = (text: string) => {
    const found = letters(text);
    return wanted.length > 20
      ? found.startsWith(wanted)
      : [found, letters(text.split(/[.!?。]/)[0] ?? '')].includes(wanted);
  };
  return wanted && (wanted === letters(title) || opening.some(repeats)) ? undefined : lead;
}

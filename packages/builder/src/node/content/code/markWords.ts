import { codeMarkClasses } from '@lectern/theme/model';

const TAG_OR_CHARACTER = /<[^>]*>|&#?\w+;|[^]/g;

/** So that `port` is not found in `import`. */
const isInsideName = (text: string, at: number) => at > 0 && /^\w\w/.test(text.slice(at - 1, at + 1));

/** Marks each of the words in a highlighted line. `text` is the same line, plain. A word may cross several tokens. */
export function markWords(html: string, text: string, words: string[]): string {
  const isInWord = Array.from({ length: text.length }, () => false);
  for (const word of words)
    for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + word.length))
      if (!isInsideName(text, at) && !isInsideName(text, at + word.length))
        isInWord.fill(true, at, at + word.length);

  let index = 0;
  let isOpen = false;
  const marked = html.replace(TAG_OR_CHARACTER, (piece) => {
    const wasOpen = isOpen;
    isOpen = !piece.startsWith('<') && isInWord[index++] === true;
    if (isOpen === wasOpen) return piece;
    return (isOpen ? `<span class="${codeMarkClasses.word}">` : '</span>') + piece;
  });
  return isOpen ? `${marked}</span>` : marked;
}

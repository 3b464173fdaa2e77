import { syntaxClasses } from '../../model/index.ts';

/** Plain text as lines of HTML. */
export function escapeLines(text: string): string[] {
  return text
    .replace(/\r?\n$/, '')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .split(/\r?\n/);
}

/** The HTML of a block. A line gets an element only if it is marked or numbered, or has a class. */
export function joinLines(
  lines: string[],
  markedLines: number[],
  numbered: boolean,
  classes: Record<number, string> = {},
): string {
  const marked = new Set(markedLines);
  return lines
    .map((line, index) => {
      const text = index < lines.length - 1 ? `${line}\n` : line;
      const name = classes[index + 1]?.replaceAll('"', '&quot;');
      const own = name ? ` class="${name}" data-line` : '';
      if (marked.has(index + 1)) return `<mark${own}>${text}</mark>`;
      return numbered || own ? `<span${own}>${text}</span>` : text;
    })
    .join('');
}

/** What a reader wants to paste: no prompts and, unless there is nothing else, no output. */
export function textToCopy(lines: string[]): string {
  const template = document.createElement('template');
  const { content } = template;
  const parsed = lines.map((line) => {
    template.innerHTML = line;
    const whole = content.textContent;
    const prompt = content.querySelector(`.${syntaxClasses.prompt}`);
    const output = content.querySelectorAll(`.${syntaxClasses.output}`);
    for (const element of [prompt, ...output]) element?.remove();
    const typed = prompt ? content.textContent.trimStart() : content.textContent;
    return { whole, typed, isOutput: output.length > 0 && !typed.trim() };
  });
  const typed = parsed.filter((line) => !line.isOutput).map((line) => line.typed);
  if (typed.length === parsed.length) return typed.join('\n');
  return typed.join('\n').trimEnd() || parsed.map((line) => line.whole).join('\n');
}

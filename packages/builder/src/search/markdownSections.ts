// Reads the Markdown that a build publishes beside each page, as `<route>index.md`.

export const PAGE_MARKDOWN_FILE = 'index.md';

export interface MarkdownSection {
  /** 0 for what comes before the first heading. */
  level: number;
  /** As plain text. */
  heading: string;
  /** The heading's own line. */
  opening: string;
  /** Up to the next heading of any level. */
  body: string;
}

const FENCE = /^([\s>]*(?:(?:[-*+]|\d+[.)]) +)*)(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const HEADING = /^(#{1,6}) +(.*)/;

/** Inline Markdown as a reader sees it. */
export const plainText = (markdown: string) =>
  markdown
    .replace(/!\[(?:\\.|[^\\[\]])*\]\([^()\s]*\)/g, '')
    .replace(/\[((?:\\.|[^\\[\]])*)\]\([^()\s]*\)/g, '$1')
    .replace(/\\(\W|_)|(`+) ?(.+?) ?\2(?!`)|\*+|~~/g, '$1$3')
    .replace(/\s+/g, ' ')
    .trim();

/** Each line, and whether it belongs to a code block. */
export function* linesOf(markdown: string): Generator<{ line: string; isCode: boolean }> {
  let open: { fence: string; quotes: string } | undefined;
  for (const line of markdown.split(/\r?\n/)) {
    const [, before = '', fence, rest = ''] = FENCE.exec(line) ?? [];
    yield { line, isCode: (open ?? fence) !== undefined };
    if (!open) open = fence ? { fence, quotes: before.replace(/[^>]/g, '') } : undefined;
    else if (fence?.startsWith(open.fence) && !rest.trim() && before.replace(/\s/g, '') === open.quotes)
      open = undefined;
  }
}

/** Cuts a page at its headings. One inside a list or a callout stays with what is around it. */
export function markdownSections(markdown: string): MarkdownSection[] {
  const sections = [{ level: 0, heading: '', opening: '', lines: new Array<string>() }];
  for (const { line, isCode } of linesOf(markdown)) {
    const [, marks, text = ''] = (!isCode && HEADING.exec(line)) || [];
    if (marks) sections.push({ level: marks.length, heading: plainText(text), opening: line, lines: [] });
    else sections.at(-1)?.lines.push(line);
  }
  return sections
    .map(({ lines, ...section }) => ({ ...section, body: lines.join('\n').trim() }))
    .filter(({ level, body }) => level > 0 || body);
}

/** The section at a position, and those that are nested in it. */
export function withSubsections(sections: MarkdownSection[], at: number): MarkdownSection[] {
  const level = sections[at]?.level ?? 0;
  const end = sections.findIndex((section, index) => index > at && section.level <= level);
  return sections.slice(at, end === -1 ? undefined : end);
}

export const joinSections = (sections: MarkdownSection[]) =>
  sections
    .flatMap(({ opening, body }) => [opening, body])
    .filter(Boolean)
    .join('\n\n');

const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '') || text;

/** The positions of the sections with a heading. If none has it exactly, signs and capitals do not count. */
export function sectionsNamed(sections: MarkdownSection[], heading: string): number[] {
  const where = (simplify: (text: string) => string) =>
    sections.flatMap((section, at) => (simplify(section.heading) === simplify(heading) ? at : []));
  const exact = where((text) => text.trim());
  return exact.length > 0 ? exact : where(letters);
}

import { stretchesOf } from './align.ts';

// Parsing takes most of the time. Most blocks of a changed page are the same byte for byte, so they are not parsed.

const TAG = /<!--.*?-->|<(\/?)([a-z][^\s/>]*)(?:"[^"]*"|'[^']*'|[^"'>])*>/gis;
const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const BLOCK = /^<(blockquote|details|div|dl|footer|h[1-6]|header|nav|ol|p|pre|section|table|ul)[ >]/;
/** These are always parsed: they refer to a file that may have changed, or the report must remove them. */
const MUST_BE_READ = /<(audio|base|embed|iframe|img|link|meta|object|script|video)\b/i;
const PROSE = 'class="lectern-prose';

/** The elements and texts at the top of some HTML. Undefined if its tags are not balanced. */
function childrenOf(html: string): string[] | undefined {
  const children: string[] = [];
  const open: string[] = [];
  let start = 0;
  function cut(end: number) {
    if (end > start) children.push(html.slice(start, end));
    start = end;
  }
  for (const { 0: tag, 1: closes, 2: name, index } of html.matchAll(TAG)) {
    if (name === undefined) continue;
    if (open.length === 0) cut(index);
    if (closes && open.pop() !== name) return undefined;
    if (!closes && !tag.endsWith('/>') && !VOID.test(name)) open.push(name);
    if (open.length === 0) cut(index + tag.length);
  }
  cut(html.length);
  return open.length === 0 ? children : undefined;
}

/**
 * Replaces the blocks that two versions of a page share with `<div data-same>`, whose value is an index of `same`.
 * The elements from the top down to the prose get `data-frame`.
 */
export function collapseUnchanged(
  before: string,
  after: string,
): { before: string; after: string; same: string[] } {
  const same: string[] = [];

  function shorten(oldHtml: string, html: string, isProse: boolean): [string, string] {
    const [old, now] = [oldHtml, html].map((side) =>
      childrenOf(side)?.map((text) => ({ text, key: text.replace(/_R_\w+/g, '') })),
    );
    if (!old || !now) return [oldHtml, html];
    const frames = [old, now].map((side) => (isProse ? [] : side.filter(({ text }) => text.includes(PROSE))));
    const [[oldFrame, oldOther] = [], [frame, other] = []] = frames;
    if (oldFrame && frame && !oldOther && !other && oldFrame.key !== frame.key)
      [oldFrame.text, frame.text] = inside(oldFrame.text, frame.text);

    let [oldShort, short] = ['', ''];
    for (const stretch of stretchesOf(old, now)) {
      // An edit is named after the heading above it.
      const heading = stretch.after.findLastIndex(({ text }) => /<h[1-6][ >]/.test(text));
      let wasCollapsed = false;
      if (!stretch.isSame) oldShort += stretch.before.map(({ text }) => text).join('');
      for (const [index, { text }] of stretch.after.entries()) {
        const isCollapsed =
          stretch.isSame && index !== heading && BLOCK.test(text) && !MUST_BE_READ.test(text);
        if (isCollapsed && wasCollapsed) same[same.length - 1] += text;
        else {
          const written = isCollapsed ? `<div data-same="${same.push(text) - 1}"></div>` : text;
          short += written;
          if (stretch.isSame) oldShort += written;
        }
        wasCollapsed = isCollapsed;
      }
    }
    return [oldShort, short];
  }

  function inside(oldHtml: string, html: string): [string, string] {
    const [old, now] = [oldHtml, html].map((side) => /^<(main|div|article)( [^>]*)?>(.*)<\/\1>$/s.exec(side));
    if (!old || !now || old[1] !== now[1]) return [oldHtml, html];
    const [oldInner, inner] = shorten(old[3] ?? '', now[3] ?? '', now[2]?.includes(PROSE) ?? false);
    const framed = ([, tag, attrs = '']: RegExpExecArray, children: string) =>
      `<${tag}${attrs} data-frame>${children}</${tag}>`;
    return [framed(old, oldInner), framed(now, inner)];
  }

  const [shortBefore, shortAfter] = inside(before, after);
  return { before: shortBefore, after: shortAfter, same };
}

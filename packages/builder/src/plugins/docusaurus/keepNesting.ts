const TAG = /<!--.*?-->|<(script|style|textarea)\b.*?<\/\1>|<(\/?)([a-z][\w-]*)(?:\s[^<>]*?)?(\/?)>/gs;
const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
/** By the HTML standard, each of these ends an open `<p>`. */
const BLOCK =
  /^(address|article|aside|blockquote|center|dd|details|dialog|div|dl|dt|fieldset|figcaption|figure|footer|form|h[1-6]|header|hgroup|hr|li|main|menu|nav|ol|p|pre|search|section|summary|table|ul)$/;
/** Each of these ends an open one of its own kind. */
const NEVER_NESTED = /^(a|button|form)$/;

/** Gives each stand-in its real tag, which the DOM allows anywhere, and takes out the `<tbody>` that the parser added. */
const RESTORE = `<script>for(const e of document.querySelectorAll('[data-lectern-tag]')){const t=e.dataset.lecternTag;delete e.dataset.lecternTag;if(t==='table'){for(const b of[...e.tBodies])b.replaceWith(...b.childNodes);continue}const n=document.createElement(t);for(const a of e.attributes)n.setAttributeNode(a.cloneNode());n.append(...e.childNodes);e.replaceWith(n)}</script>`;

interface OpenTag {
  name: string;
  start: number;
  /** The tag to write instead. */
  standIn?: string;
}

function markMisnested(tag: OpenTag, open: OpenTag[]): void {
  const parent = open.at(-1);
  if (tag.name === 'tr' && parent?.name === 'table') parent.standIn = 'table';
  if (NEVER_NESTED.test(tag.name) && open.some(({ name }) => name === tag.name)) tag.standIn = 'span';
  if (BLOCK.test(tag.name)) for (const outer of open) if (outer.name === 'p') outer.standIn = 'div';
}

/**
 * React allows nesting that a browser rearranges as it reads HTML, such as a list in a `<p>`. React could then not
 * hydrate the page, and would draw all of it again. This writes such elements in a form that the browser leaves alone.
 */
export function keepNesting(html: string): string {
  const open: OpenTag[] = [];
  const edits: { start: number; length: number; text: string }[] = [];
  for (const { 2: isEnd, 3: name, 4: isEmpty, index } of html.matchAll(TAG)) {
    if (!name) continue;
    if (!isEnd) {
      const tag = { name, start: index };
      markMisnested(tag, open);
      if (!isEmpty && !VOID.test(name)) open.push(tag);
      continue;
    }
    // In raw HTML, tags may be left open or closed twice. Those stay as they are.
    const depth = open.findLastIndex((tag) => tag.name === name);
    const [tag] = depth === -1 ? [] : open.splice(depth);
    if (tag?.standIn)
      edits.push(
        { start: tag.start + 1, length: name.length, text: `${tag.standIn} data-lectern-tag="${name}"` },
        { start: index + 2, length: name.length, text: tag.standIn },
      );
  }
  const end = html.lastIndexOf('</body>');
  if (edits.length === 0 || end === -1) return html;

  edits.push({ start: end, length: 0, text: RESTORE });
  let result = html;
  for (const { start, length, text } of edits.sort((a, b) => b.start - a.start))
    result = result.slice(0, start) + text + result.slice(start + length);
  return result;
}

/**
 * Runs in the book's page, in a window as large as a sheet's text, so it may use nothing outside itself. It waits for
 * pictures and fonts, fits what is too wide, and marks what must stay together. Gives the pictures that did not load.
 */
export async function fitToPaper(timeoutMs: number): Promise<{ chapter?: string; src: string }[]> {
  /** Below this, text is hard to read, so long words and formulas are broken instead. */
  const SMALLEST = 0.75;
  const all = (selector: string) => [
    ...document.querySelectorAll<HTMLElement>(`.lectern-book-chapter :is(${selector})`),
  ];
  const timeUp = new Promise((resolve) => setTimeout(resolve, timeoutMs));
  const whenLoaded = (elements: Element[]) =>
    Promise.race([
      timeUp,
      Promise.all(
        elements.map(
          (element) =>
            new Promise((resolve) =>
              ['load', 'error'].map((type) => element.addEventListener(type, resolve)),
            ),
        ),
      ),
    ]);

  await whenLoaded([...document.images].filter(({ complete }) => !complete));
  const failed = [...document.images].filter(({ naturalWidth, src }) => src && naturalWidth === 0);
  const missing = failed.map((image) => ({
    chapter: image.closest('[data-chapter]')?.id,
    src: image.src,
  }));
  for (const image of failed) image.replaceWith(image.alt);
  // Fonts are asked for once there is a layout.
  document.body.getBoundingClientRect();
  await Promise.race([timeUp, document.fonts.ready]);

  function roomFor({ parentElement: parent }: HTMLElement): number {
    while (parent && parent.clientWidth === 0) parent = parent.parentElement;
    if (!parent) return innerWidth;
    const { paddingLeft, paddingRight } = getComputedStyle(parent);
    return Math.min(innerWidth, parent.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight));
  }

  // A flag that is broken at its hyphens reads as two.
  for (const code of all('code:not(pre *)'))
    code.toggleAttribute('data-unbroken', code.textContent.length <= 30);

  // Everything is measured before anything changes, since each change would cost a new layout of the whole book.
  const tooWide = all('table, .katex-display')
    .map((element) => ({ element, share: roomFor(element) / element.scrollWidth }))
    .filter(({ share }) => share < 0.995);
  for (const { element, share } of tooWide) {
    const isSqueezed = share < SMALLEST;
    element.toggleAttribute('data-squeezed', isSqueezed);
    element.style.zoom = String(isSqueezed ? SMALLEST : share * 0.99);
  }
  const stillWide = all('[data-squeezed]').map((element) => ({
    element,
    share: roomFor(element) / (element.scrollWidth * SMALLEST),
  }));
  for (const { element, share } of stillWide)
    if (share < 1) element.style.zoom = String(SMALLEST * share * 0.99);

  const BLOCKS =
    '.lectern-code-block, .lectern-admonition, .lectern-table, .lectern-tab-panel, .lectern-api-field, .lectern-file-tree, details, blockquote, li';
  const short = all(BLOCKS).filter(({ offsetHeight }) => offsetHeight < innerHeight / 4);
  // A line such as "Run this:" belongs with what follows it, and so does one between a heading and a list or table.
  const leads = [
    ...all('p').filter(({ textContent }) => /[:：]\s*$/.test(textContent)),
    ...all(':is(h2, h3, h4) + :is(p, div):not(:has(+ :is(p, h2, h3, h4)))'),
  ].filter(({ offsetHeight, nextElementSibling }) => nextElementSibling && offsetHeight < innerHeight / 15);
  for (const element of short) element.toggleAttribute('data-short', true);
  for (const element of leads) element.toggleAttribute('data-leads-in', true);
  return missing;
}

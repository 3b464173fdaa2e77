import { SCROLL_OFFSET, WIDE_WIDTH } from '../../model/index.ts';

// Content in a closed disclosure has a position too, so visibility is checked as well.
const isBelowNavbar = (block: Element) =>
  block.getBoundingClientRect().top >= SCROLL_OFFSET - 1 && (block.checkVisibility?.() ?? true);

/** Changes the page's width, and keeps what the reader was looking at in its place. */
function keepScrollPosition(change: () => void): void {
  const blocks = [...document.querySelectorAll('main :is(h1, h2, h3, p, li, pre, tr)')];
  const seen = scrollY > 0 ? blocks.find(isBelowNavbar) : undefined;
  const top = seen?.getBoundingClientRect().top ?? 0;
  change();
  if (seen) scrollBy({ top: seen.getBoundingClientRect().top - top, behavior: 'instant' });
}

/**
 * Has the page make room for a panel, until the returned function is called. A media query cannot tell that the page
 * is now too narrow for its third column, so `data-narrowed` does.
 */
export function makeRoom(panel: HTMLElement): () => void {
  const root = document.documentElement;
  const fit = () => root.toggleAttribute('data-narrowed', innerWidth - panel.offsetWidth < WIDE_WIDTH);
  keepScrollPosition(() => {
    root.toggleAttribute('data-side-panel', true);
    fit();
  });
  addEventListener('resize', fit);
  return () => {
    removeEventListener('resize', fit);
    keepScrollPosition(() =>
      ['data-side-panel', 'data-narrowed'].forEach((name) => root.removeAttribute(name)),
    );
  };
}

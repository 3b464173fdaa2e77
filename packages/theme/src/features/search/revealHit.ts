import { reveal } from '../../content/reveal.ts';
import { decodePath, isSamePage, splitHref, type SearchHit } from '../../model/index.ts';

/** How long the page may take to arrive, in ms. */
const MAX_WAIT_MS = 15_000;
const CLOSED = '[role="tabpanel"][hidden], details:not([open])';
const HEADINGS = ':is(h2, h3, h4, h5, h6)[id]';

/** What is closed around a text, the nearest first. The summary of a closed disclosure counts as visible. */
function closedAround(element: Element): Element[] {
  const summary = element.closest('summary');
  const closed = (summary?.parentElement?.parentElement ?? element).closest(CLOSED);
  return closed ? [closed, ...(closed.parentElement ? closedAround(closed.parentElement) : [])] : [];
}

/** The text of a section: what shows, and what would show with each closed tab or disclosure open. */
function textsOfSection(main: Element, heading: Element | null) {
  const closed = new Map<Element, string>();
  let shown = '';
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  walker.currentNode = heading ?? main;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Element && node.matches(HEADINGS)) break;
    const parent = node.parentElement;
    // A tab's name counts for its panel.
    if (!(node instanceof Text) || !parent || parent.closest('[role="tablist"], nav')) continue;
    const around = closedAround(parent);
    if (around.length === 0) shown += node.data;
    for (const one of around)
      closed.set(one, (closed.get(one) ?? `${one.getAttribute('data-label') ?? ''} `) + node.data);
  }
  return { shown, closed };
}

/** The closed tab or disclosure of a section that has more of the matched words than what shows. */
function bestClosedElement(main: Element, heading: Element | null, words: string[]): Element | undefined {
  const { shown, closed } = textsOfSection(main, heading);
  const count = (text: string) => words.filter((word) => text.toLowerCase().includes(word)).length;
  let best: { element?: Element; count: number } = { count: count(shown) };
  for (const [element, text] of closed) {
    // The words of the tab that is selected now go away when another opens.
    const kept =
      element.parentElement?.querySelector(':scope > [role="tabpanel"]:not([hidden])')?.textContent ?? '';
    const own = count(shown.replace(kept, ' ') + text);
    if (own > best.count) best = { element, count: own };
  }
  return best.element;
}

/**
 * Call it when a result is followed. A hit links to its section's heading, and what matched may lie below it in a
 * tab that is not selected, or in a closed disclosure. This opens that, once the page is there.
 */
export function revealHit({ href, excerpt }: Pick<SearchHit, 'href' | 'excerpt'>): void {
  const words = [...new Set(excerpt.filter((_, at) => at % 2 === 1).map((word) => word.toLowerCase()))];
  if (words.length === 0) return;
  const anchor = decodePath(splitHref(href).hash.slice(1));
  let closed: Element | undefined;

  function show() {
    const main = document.querySelector('main');
    const heading = anchor ? document.getElementById(anchor) : null;
    if (!main || (anchor && !heading) || !isSamePage(href, location.pathname)) return;
    if (!closed?.isConnected) closed = bestClosedElement(main, heading, words);
    if (!closed || !reveal(closed)) return;
    // A tab that has only just been rendered is not listening yet.
    if (closed.closest(CLOSED)) showSoon();
    else if (closed.getBoundingClientRect().top > innerHeight * 0.8)
      closed.scrollIntoView({ block: 'center' });
  }

  // The address changes before the page does, and remembered tabs are restored after both. So it looks at each
  // change, until the reader does something.
  let frame = 0;
  const showSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(show);
  };
  const observer = new MutationObserver(showSoon);
  const watching = new AbortController();
  function stop() {
    watching.abort();
    observer.disconnect();
    cancelAnimationFrame(frame);
  }
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['hidden'] });
  for (const type of ['pointerdown', 'keydown', 'click', 'popstate'])
    addEventListener(type, stop, { capture: true, signal: watching.signal });
  setTimeout(stop, MAX_WAIT_MS);
  showSoon();
}

let observer: ResizeObserver | undefined;
const scrollers = new WeakMap<Element, HTMLElement>();

function update(entries: ResizeObserverEntry[]) {
  const readings = entries.flatMap(({ target }) => {
    const scroller = scrollers.get(target);
    if (!scroller) return [];
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = scroller;
    return [{ scroller, scrolls: scrollWidth > clientWidth || scrollHeight > clientHeight }];
  });
  for (const { scroller, scrolls } of readings) {
    if (scrolls) scroller.tabIndex = 0;
    else scroller.removeAttribute('tabindex');
  }
}

/**
 * A ref for an element with `tabIndex={0}`, which keeps it a tab stop only while there is something to scroll.
 * A page may hold hundreds, so they share one observer and no React state.
 */
export function tabStopWhileScrollable(scroller: HTMLElement | null): (() => void) | undefined {
  if (!scroller) return undefined;
  observer ??= new ResizeObserver(update);
  const watched = [scroller, ...scroller.children];
  for (const element of watched) {
    scrollers.set(element, scroller);
    observer.observe(element);
  }
  return () => watched.forEach((element) => observer?.unobserve(element));
}

/** Brings a scrolling list's current link into its view. `scrollIntoView` would move the page too. */
export function revealCurrent(scroller: HTMLElement | null): void {
  const row = scroller?.querySelector('[aria-current]')?.getBoundingClientRect();
  if (!scroller || !row) return;
  const view = scroller.getBoundingClientRect();
  if (row.top < view.top || row.bottom > view.bottom)
    scroller.scrollTop += row.top - view.top - view.height / 2;
}

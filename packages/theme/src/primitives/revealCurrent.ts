/** Brings a scrolling list's current link into its view. `scrollIntoView` would move the page too. */
export function revealCurrent(scroller: HTMLElement | null): void {
  // Of a page and its current section, the section comes last.
  const row = [...(scroller?.querySelectorAll('[aria-current]') ?? [])].at(-1)?.getBoundingClientRect();
  if (!scroller || !row) return;
  const view = scroller.getBoundingClientRect();
  if (row.top < view.top || row.bottom > view.bottom)
    scroller.scrollTop += row.top - view.top - view.height / 2;
}

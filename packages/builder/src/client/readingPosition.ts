/**
 * Where a reader is: the scroll position and, in an article, the number of the first block in view and its distance from
 * the window's top. What lies above that block may have another height later, as when a disclosure was open.
 */
export type ReadingPosition = number | [scrollY: number, block: number, top: number];

const blocks = () => [...document.querySelectorAll('main .lectern-prose > *')];

export function readingPosition(): ReadingPosition {
  const all = scrollY > 0 ? blocks() : [];
  const index = all.findIndex((block) => block.getBoundingClientRect().bottom > innerHeight / 4);
  const top = all[index]?.getBoundingClientRect().top;
  return top === undefined || top > innerHeight ? scrollY : [scrollY, index, top];
}

export function returnTo(position: ReadingPosition): void {
  const [saved, index = -1, top = 0] = typeof position === 'number' ? [position] : position;
  const block = blocks()[index];
  scrollTo({ top: block ? scrollY + block.getBoundingClientRect().top - top : saved, behavior: 'instant' });
}

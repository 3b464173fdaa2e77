import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type UIEvent } from 'react';
import type { FoundResults } from './useResults.ts';

/**
 * The highlighted row of the dialog's list, and its scrolling. New results start again from the first row.
 * `loadRest` is called when the reader moves the highlight, or can see the last row.
 */
export function useListPosition(found: FoundResults | undefined, rowCount: number, loadRest: () => void) {
  const list = useRef<HTMLDivElement>(null);
  const [moved, setMoved] = useState({ among: found, index: 0 });
  const highlightedIndex = moved.among === found && moved.index < rowCount ? moved.index : 0;

  // Scrolling, or asking how far the list has scrolled, would force a layout on each key press.
  const hasScrolled = useRef(false);
  useLayoutEffect(() => {
    if (hasScrolled.current) list.current?.scrollTo(0, 0);
  }, [found]);

  const onEndInView = useEffectEvent(loadRest);
  useEffect(() => {
    const lastRow = list.current?.lastElementChild?.lastElementChild;
    if (!found || !lastRow) return;
    const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && onEndInView(), {
      threshold: 0.5,
    });
    observer.observe(lastRow);
    return () => observer.disconnect();
  }, [found]);

  function moveTo(index: number) {
    setMoved({ among: found, index });
    loadRest();
  }

  function scrollIntoView(row: HTMLElement) {
    if (highlightedIndex > 0 || hasScrolled.current) row.scrollIntoView({ block: 'nearest' });
  }

  function onScroll({ currentTarget }: UIEvent) {
    hasScrolled.current = currentTarget.scrollTop > 0;
  }

  return { highlightedIndex, moveTo, scrollIntoView, listProps: { ref: list, onScroll } };
}

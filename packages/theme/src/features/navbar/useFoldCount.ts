import { useEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';

const overflows = (element: Element) => element.scrollWidth > element.clientWidth;

/**
 * How many items have to move into the "More" menu for the rest to fit. It folds one at a time, within
 * one frame, until neither the group at the start nor the bar around it overflows.
 */
export function useFoldCount(start: RefObject<HTMLElement | null>, foldable: number): number {
  const [count, setCount] = useState(0);

  useEffect(() => {
    const group = start.current;
    const bar = group?.parentElement;
    if (!group || !bar) return;
    const fit = () => {
      for (let next = 0; next <= foldable; next++) {
        flushSync(() => setCount(next));
        if (!overflows(group) && !overflows(bar)) return;
      }
    };
    let frame = 0;
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(fit);
    });
    // The group takes what room the rest leaves, so it also resizes when the other side does.
    for (const element of [group, ...group.children]) observer.observe(element);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
    };
  }, [start, foldable]);

  return count;
}

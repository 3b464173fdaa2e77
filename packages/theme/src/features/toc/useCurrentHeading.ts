import { useEffect, useState } from 'react';
import { decodePath, SCROLL_OFFSET, type TocEntry } from '../../model/index.ts';
import { useThemeLocation } from '../../provider/context.ts';

// A little below where an anchor lands, and above where a heading that follows at once would be.
const READING_LINE = SCROLL_OFFSET + 24;

function currentHeading(entries: Pick<TocEntry, 'id'>[], linkedId: string): string | undefined {
  const headings = entries.flatMap(({ id }) => {
    const element = document.getElementById(id);
    return element?.checkVisibility() ? [{ id, top: element.getBoundingClientRect().top }] : [];
  });
  const inView = headings.filter(({ top }) => top >= 0 && top < innerHeight);
  const passed = headings.findLast(({ top }) => top <= READING_LINE);
  if (scrollY + innerHeight < document.documentElement.scrollHeight - 2) return (passed ?? inView[0])?.id;
  // At the end of the page, the last headings can never reach the line.
  const linked = inView.find(({ id }) => id === linkedId);
  return (linked ?? inView.at(scrollY > 0 ? -1 : 0) ?? passed)?.id;
}

/** The id of the heading whose section the reader is in. */
export function useCurrentHeading(entries: Pick<TocEntry, 'id'>[]): string | undefined {
  const { hash } = useThemeLocation();
  const [current, setCurrent] = useState<string>();
  useEffect(() => {
    if (entries.length === 0) return undefined;
    let frame = 0;
    const update = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() =>
        setCurrent(currentHeading(entries, decodePath((hash || location.hash).slice(1)))),
      );
    };
    const events = ['scroll', 'resize', 'hashchange'];
    for (const name of events) addEventListener(name, update);
    update();
    return () => {
      cancelAnimationFrame(frame);
      for (const name of events) removeEventListener(name, update);
    };
  }, [entries, hash]);
  return current;
}

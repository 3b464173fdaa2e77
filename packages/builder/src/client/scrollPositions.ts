import type { Location } from 'react-router-dom';
import { readingPosition, type ReadingPosition } from './readingPosition.ts';

const STORAGE_KEY = 'lectern.scroll';
const MAX_ENTRIES = 100;

function readStored(): Map<string, ReadingPosition> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]'));
  } catch {
    return new Map();
  }
}

// Entries that the router did not make all have the key "default", so the address is part of the name.
const nameOf = ({ key, pathname, hash }: Location) => key + pathname + hash;

export interface ScrollPositions {
  /** Notes where the reader is, for the history entry on screen. */
  save(): void;
  /** Says which history entry is on screen now, and gives the position that it was left at. */
  enter(location: Location): ReadingPosition | undefined;
}

/**
 * Takes over scroll restoration while the page is open. The browser would restore it before the next page is rendered.
 */
export function trackScrollPositions(): ScrollPositions {
  const positions = readStored();
  let current = '';
  const save = () => void positions.set(current, readingPosition());

  const takeOver = () => void (history.scrollRestoration = 'manual');
  // Not before the browser has restored the position after a reload.
  if (document.readyState === 'complete') takeOver();
  addEventListener('pageshow', takeOver);
  addEventListener('pagehide', () => {
    history.scrollRestoration = 'auto';
    save();
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...positions].slice(-MAX_ENTRIES)));
    } catch {
      // Without storage, positions last as long as the page.
    }
  });

  return {
    save,
    enter(location) {
      current = nameOf(location);
      return positions.get(current);
    },
  };
}

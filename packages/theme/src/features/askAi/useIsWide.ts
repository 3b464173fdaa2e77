import { useSyncExternalStore } from 'react';
import { media } from '../../tokens/scales.ts';

let query: MediaQueryList | undefined;
const wide = () => (query ??= matchMedia(media.wide));

function subscribe(listener: () => void) {
  wide().addEventListener('change', listener);
  return () => wide().removeEventListener('change', listener);
}

/** Whether the window has room for a panel beside the page. */
export const useIsWide = () => useSyncExternalStore(subscribe, () => wide().matches);

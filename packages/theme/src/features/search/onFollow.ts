import type { MouseEvent } from 'react';

/** A click handler for a link. It skips `action` if a modifier key is held, as when the link opens in another tab. */
export const onFollow =
  (action: () => void) =>
  ({ ctrlKey, metaKey, shiftKey, altKey }: MouseEvent) => {
    if (!(ctrlKey || metaKey || shiftKey || altKey)) action();
  };

import type { MouseEvent } from 'react';

/** A link's click handler that stays out of it when the link opens in another tab. */
export const onFollow =
  (action: () => void) =>
  ({ ctrlKey, metaKey, shiftKey, altKey }: MouseEvent) => {
    if (!(ctrlKey || metaKey || shiftKey || altKey)) action();
  };

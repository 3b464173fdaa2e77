import { useEffect } from 'react';
import { EARLY_PRESS } from '../../model/bootScript.ts';

/** Opens the menu whose button was pressed before React arrived. The boot script noted which. */
export function useEarlyPress(): void {
  useEffect(() => {
    // A press that came during hydration is React's to replay, and has had its turn by then.
    const timer = setTimeout(() => {
      const takePress: (() => HTMLElement | null | undefined) | undefined = Reflect.get(window, EARLY_PRESS);
      const button = takePress?.();
      if (button?.ariaExpanded === 'false') button.click();
    });
    return () => clearTimeout(timer);
  }, []);
}

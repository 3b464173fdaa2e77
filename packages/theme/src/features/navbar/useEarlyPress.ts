import { useEffect } from 'react';
import { EARLY_PRESS } from '../../model/bootScript.ts';

/** Opens the menu whose button was pressed before React arrived. The boot script noted which. */
export function useEarlyPress(): void {
  useEffect(() => {
    // React replays a press that came during hydration. The timer waits for that, so the menu is not toggled twice.
    const timer = setTimeout(() => {
      const takePress: (() => HTMLElement | null | undefined) | undefined = Reflect.get(window, EARLY_PRESS);
      const button = takePress?.();
      if (button?.ariaExpanded === 'false') button.click();
    });
    return () => clearTimeout(timer);
  }, []);
}

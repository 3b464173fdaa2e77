import { flushSync } from 'react-dom';

/** Sent to a hidden element that holds the target of a link. */
export const REVEAL_EVENT = 'lectern-reveal';

/**
 * Opens the tabs and disclosures around an element, and says whether any was closed.
 * @internal
 */
export function reveal(target: Element): boolean {
  let wasHidden = false;
  flushSync(() => {
    for (let node: Element | null = target; node; node = node.parentElement) {
      if (node instanceof HTMLDetailsElement && !node.open) node.open = true;
      else if (node.hasAttribute('hidden')) node.dispatchEvent(new Event(REVEAL_EVENT));
      else continue;
      wasHidden = true;
    }
  });
  return wasHidden;
}

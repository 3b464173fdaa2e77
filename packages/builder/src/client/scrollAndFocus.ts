import { decodePath, MAIN_ID } from '@lectern/theme/model';
import { returnTo, type ReadingPosition } from './readingPosition.ts';

function findAnchor(hash: string): HTMLElement | undefined {
  const name = decodePath(hash.slice(1));
  return name ? (document.getElementById(name) ?? document.getElementsByName(name)[0]) : undefined;
}

function focusWithoutScrolling(element: HTMLElement) {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    // The attribute is kept after a blur, because a dialog returns the focus here. It is removed before a click, which
    // would otherwise focus the whole element.
    element.addEventListener('pointerdown', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}

/** Does for a navigation in place what the browser does for a page load: it sets the scroll position and the focus. */
export function scrollAndFocus(hash: string, savedPosition: ReadingPosition | undefined): void {
  const anchor = findAnchor(hash);
  if (savedPosition === undefined && anchor) anchor.scrollIntoView();
  else returnTo(savedPosition ?? 0);
  const target = anchor ?? document.getElementById(MAIN_ID);
  if (target) focusWithoutScrolling(target);
}

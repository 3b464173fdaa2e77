import { useLayoutEffect, useRef, useState } from 'react';
import { SCROLL_OFFSET } from '../../model/index.ts';
import { useThemeLocation } from '../../provider/context.ts';

/** Whether the navbar is out of the way: after a scroll down or a jump to an anchor, but not at either end. */
export function useHiddenOnScroll(enabled: boolean | undefined): boolean {
  const { pathname, hash } = useThemeLocation();
  const [hidden, setHidden] = useState(false);
  const lastY = useRef(0);

  useLayoutEffect(() => {
    if (!enabled) return;
    let isJumping = false;
    let frame = 0;
    let anchor = location.hash;
    // The jump's scroll event comes in the next frame, if the page has to move at all.
    function expectJump() {
      isJumping = true;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => (frame = requestAnimationFrame(() => (isJumping = false))));
    }
    function onClick({ target }: MouseEvent) {
      if (target instanceof Element && target.closest('a')?.hash) expectJump();
    }
    // The scroll to a new anchor can be reported before `hashchange` is, so both look for one.
    function noticeAnchor() {
      if (location.hash !== anchor) expectJump();
      anchor = location.hash;
    }
    function onScroll() {
      noticeAnchor();
      if (scrollY === lastY.current) return;
      const nearBottom = scrollY + innerHeight >= document.documentElement.scrollHeight - SCROLL_OFFSET;
      setHidden(scrollY > SCROLL_OFFSET && (isJumping || (scrollY > lastY.current && !nearBottom)));
      lastY.current = scrollY;
    }
    if (hash) expectJump();
    const listening = new AbortController();
    addEventListener('scroll', onScroll, listening);
    addEventListener('hashchange', noticeAnchor, listening);
    addEventListener('click', onClick, listening);
    return () => {
      cancelAnimationFrame(frame);
      listening.abort();
    };
  }, [enabled, pathname, hash]);

  return hidden && !!enabled;
}

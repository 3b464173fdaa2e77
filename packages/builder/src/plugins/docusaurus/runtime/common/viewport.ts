import { useCallback, useEffect, useSyncExternalStore } from 'react';
import { useEvent } from './react.tsx';

export const prefersReducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

function onResize(listener: () => void) {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export function useWindowSize({ desktopBreakpoint = 996 } = {}): 'desktop' | 'mobile' | 'ssr' {
  return useSyncExternalStore(
    onResize,
    () => (innerWidth > desktopBreakpoint ? 'desktop' : 'mobile'),
    () => 'ssr',
  );
}

interface Position {
  scrollX: number;
  scrollY: number;
}

export function useScrollPosition(
  effect: (position: Position, last: Position | null) => void,
  dependencies: unknown[] = [],
): void {
  const report = useEvent(effect);
  useEffect(() => {
    let last: Position | null = null;
    function onScroll() {
      const position = { scrollX, scrollY };
      report(position, last);
      last = position;
    }
    onScroll();
    addEventListener('scroll', onScroll, { passive: true });
    return () => removeEventListener('scroll', onScroll);
    // oxlint-disable-next-line react/exhaustive-deps -- the caller names them
  }, [report, ...dependencies]);
}

export function useScrollPositionBlocker() {
  const blockElementScrollPositionUntilNextRender = useCallback((element: HTMLElement) => {
    const { top } = element.getBoundingClientRect();
    requestAnimationFrame(() =>
      scrollBy({ top: element.getBoundingClientRect().top - top, behavior: 'instant' }),
    );
  }, []);
  return { blockElementScrollPositionUntilNextRender };
}

const smoothScroll = {
  startScroll: (top: number) => scrollTo({ top, behavior: prefersReducedMotion() ? 'instant' : 'smooth' }),
  cancelScroll: () => scrollTo({ top: scrollY, behavior: 'instant' }),
};

export const useSmoothScrollTo = () => smoothScroll;

export function useLockBodyScroll(isLocked = true): void {
  useEffect(() => {
    if (!isLocked) return undefined;
    const { style } = document.body;
    const { overflow } = style;
    style.overflow = 'hidden';
    return () => void (style.overflow = overflow);
  }, [isLocked]);
}

import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { useOnceHydrated } from '../../../../client/index.ts';

export const useIsBrowser = () => useOnceHydrated(true);

export function BrowserOnly({
  children,
  fallback,
}: {
  children?: () => ReactNode;
  fallback?: ReactNode;
}): ReactNode {
  return useIsBrowser() ? children?.() : fallback;
}

const canUseDOM = typeof document !== 'undefined';

export const ExecutionEnvironment = {
  canUseDOM,
  canUseEventListeners: canUseDOM,
  canUseIntersectionObserver: canUseDOM,
  canUseViewport: canUseDOM,
};

export const useIsomorphicLayoutEffect = canUseDOM ? useLayoutEffect : useEffect;

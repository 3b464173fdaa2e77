import { useSyncExternalStore, type ReactNode } from 'react';

const neverChanges = () => () => {};

export const useIsBrowser = () =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );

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

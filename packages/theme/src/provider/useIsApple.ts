import { useHydrated } from './useHydrated.ts';

/** Whether the reader's keyboard has a Cmd key. It is false in the built HTML. */
export const useIsApple = (): boolean => useHydrated() && /Mac|iPhone|iPad/.test(navigator.userAgent);

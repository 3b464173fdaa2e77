import { useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/** False on the server and while hydrating, and then `value`. If `value` is false, there is no second render. */
export function useOnceHydrated(value: boolean): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => value,
    () => false,
  );
}

import { useCallback, useSyncExternalStore } from 'react';
import { useEnvironment } from './context.ts';

/** A stored string, in step across components and tabs. It is null on the server and while hydrating. */
export function useStoredValue(key: string): [string | null, (value: string | null) => void] {
  const { storage } = useEnvironment();
  const subscribe = useCallback((listener: () => void) => storage.subscribe(listener), [storage]);
  const value = useSyncExternalStore(
    subscribe,
    () => storage.get(key),
    () => null,
  );
  return [value, useCallback((next) => storage.set(key, next), [storage, key])];
}

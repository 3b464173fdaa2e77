/** Tells `useSyncExternalStore` that something has changed. */
export function createSignal() {
  const listeners = new Set<() => void>();
  let count = 0;
  return {
    subscribe: (listener: () => void) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    count: () => count,
    notify() {
      count++;
      for (const listener of listeners) listener();
    },
  };
}

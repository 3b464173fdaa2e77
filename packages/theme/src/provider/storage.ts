/** Where the theme keeps a reader's choices. */
export interface ThemeStorage {
  get(key: string): string | null;
  /** `null` removes the key. */
  set(key: string, value: string | null): void;
  /** Calls `listener` after any change, in this tab or another. Returns how to stop. */
  subscribe(listener: () => void): () => void;
}

/** Storage that lasts as long as the page, for stories and tests. */
export function createMemoryStorage(initial: Record<string, string> = {}): ThemeStorage {
  const values = new Map<string, string | null>(Object.entries(initial));
  const listeners = new Set<() => void>();
  return {
    get: (key) => values.get(key) ?? null,
    set(key, value) {
      values.set(key, value);
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** `localStorage`, with memory standing in wherever the browser refuses it. */
export function createBrowserStorage(): ThemeStorage {
  const memory = createMemoryStorage();
  const unsaved = new Set<string>();
  return {
    get(key) {
      try {
        return unsaved.has(key) ? memory.get(key) : localStorage.getItem(key);
      } catch {
        return memory.get(key);
      }
    },
    set(key, value) {
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
        unsaved.delete(key);
      } catch {
        unsaved.add(key);
      }
      memory.set(key, value);
    },
    subscribe(listener) {
      const stop = memory.subscribe(listener);
      addEventListener('storage', listener);
      return () => {
        stop();
        removeEventListener('storage', listener);
      };
    },
  };
}

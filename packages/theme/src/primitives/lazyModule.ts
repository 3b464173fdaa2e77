import { useSyncExternalStore } from 'react';

export type LazyState<Module> =
  | { status: 'idle' | 'loading'; module?: undefined; error?: undefined }
  | { status: 'loaded'; module: Module; error?: undefined }
  | { status: 'failed'; module?: undefined; error: Error };

/** Code that is fetched when first needed, and then shared by all who use it. */
export interface LazyModule<Module> {
  /** Starts loading, or tries again after a failure. It never rejects: the outcome is in the state. */
  load: () => Promise<LazyState<Module>>;
  getState: () => LazyState<Module>;
  subscribe: (listener: () => void) => () => void;
}

const IDLE = { status: 'idle' } as const;

/** Wraps `() => import('./Part.tsx')`. Call it once, at the top level of a module. */
export function lazyModule<Module>(importModule: () => Promise<Module>): LazyModule<Module> {
  let state: LazyState<Module> = IDLE;
  let outcome: Promise<LazyState<Module>> | undefined;
  const listeners = new Set<() => void>();

  function enter(next: LazyState<Module>) {
    state = next;
    for (const listener of listeners) listener();
    return next;
  }

  async function attempt() {
    enter({ status: 'loading' });
    try {
      return enter({ status: 'loaded', module: await importModule() });
    } catch (error) {
      return enter({ status: 'failed', error: error instanceof Error ? error : new Error(String(error)) });
    }
  }

  return {
    load: () => (outcome && state.status !== 'failed' ? outcome : (outcome = attempt())),
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Follows a lazy module without loading it. It is idle on the server and while hydrating. */
export function useLazyModule<Module>(lazy: LazyModule<Module>): LazyState<Module> {
  return useSyncExternalStore<LazyState<Module>>(lazy.subscribe, lazy.getState, () => IDLE);
}

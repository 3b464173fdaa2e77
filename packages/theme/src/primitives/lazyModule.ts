import { useSyncExternalStore } from 'react';
import { inTime } from '../model/index.ts';
import { importAgain } from './importAgain.ts';
import { toError } from './toError.ts';

export type LazyState<Module> =
  | { status: 'idle' | 'loading'; module?: undefined; error?: undefined }
  | { status: 'loaded'; module: Module; error?: undefined }
  | { status: 'failed'; module?: undefined; error: Error };

/** Code that is fetched when first needed, and then shared by all who use it. */
export interface LazyModule<Module> {
  /** Starts loading, unless it has been started before. It never rejects: the outcome is in the state. */
  preload: () => void;
  /** The same, but it tries again after a failure. Call it when the reader asks for the module. */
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
    const lastError = state.error;
    enter({ status: 'loading' });
    // On a slow connection it may still arrive after the time is up.
    const loaded = (lastError ? importAgain(importModule) : importModule()).then((module) =>
      enter({ status: 'loaded', module }),
    );
    try {
      return await inTime(loaded);
    } catch (error) {
      if (state.status === 'loaded') return state;
      return enter({ status: 'failed', error: toError(error) });
    }
  }

  return {
    preload: () => void (outcome ??= attempt()),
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

import { clsx } from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import * as styles from './LazyPart.css.ts';
import { useLazyModule, type LazyModule } from './lazyModule.ts';
import { LoadFailure } from './LoadFailure.tsx';
import { Spinner } from './Spinner.tsx';

export interface LazyPartProps<Module> {
  /** What `lazyModule` returned. */
  module: LazyModule<Module>;
  /** Renders the part, once the module has loaded. */
  children: (module: Module) => ReactNode;
  /** For the box that holds the part's place. Give it the part's height, and nothing will shift. */
  className?: string;
}

/**
 * A part of a page whose code loads in the browser: a spinner, then the part, or else the error and Retry.
 * It uses no Suspense, so the server renders the spinner and the page hydrates without waiting.
 */
export function LazyPart<Module>({ module, children, className }: LazyPartProps<Module>): ReactNode {
  const state = useLazyModule(module);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => module.preload(), [module]);
  if (state.status === 'loaded') return children(state.module);

  function retry() {
    // The button gives way to the spinner, and would take the focus with it.
    box.current?.focus({ preventScroll: true });
    void module.load();
  }

  return (
    <div ref={box} className={clsx(styles.placeholder, className)} tabIndex={-1}>
      {state.error ? <LoadFailure error={state.error} onRetry={retry} /> : <Spinner size="large" />}
    </div>
  );
}

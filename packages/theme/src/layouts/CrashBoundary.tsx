import type { ReactNode } from 'react';
import { ErrorBoundary } from '../primitives/ErrorBoundary.tsx';
import { useLabels } from '../provider/context.ts';
import { ErrorNotice } from './ErrorNotice.tsx';
import * as styles from './plainPages.css.ts';

export interface CrashBoundaryProps {
  /** A change of this value, such as the next page, clears the error. */
  resetKey?: unknown;
  /** Set when no layout surrounds the boundary, so that the message brings its own `<main>`. */
  standalone?: boolean;
  /** The content that may fail. */
  children?: ReactNode;
}

/** Catches an error in rendering its children, and shows it with a button to try again. `Page` has one. */
export function CrashBoundary({ resetKey, standalone, children }: CrashBoundaryProps) {
  const labels = useLabels();
  function fallback(error: Error, reset: () => void) {
    const notice = (
      <ErrorNotice title={labels.crashTitle} error={error} action={labels.tryAgain} onAction={reset} />
    );
    return standalone ? <main className={styles.standalone}>{notice}</main> : notice;
  }
  return (
    <ErrorBoundary resetKey={resetKey} fallback={fallback}>
      {children}
    </ErrorBoundary>
  );
}

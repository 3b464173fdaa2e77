import { useEffect, useState } from 'react';

const SHOWN_FOR_MS = 2000;

/** The outcome of an action, such as "copied", for just long enough to be read. */
export function useRecentOutcome<Outcome>(): [Outcome | undefined, (outcome: Outcome) => void] {
  // An object, so that the same outcome again restarts the timer.
  const [shown, setShown] = useState<{ outcome: Outcome }>();
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(undefined), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return [shown?.outcome, (outcome) => setShown({ outcome })];
}

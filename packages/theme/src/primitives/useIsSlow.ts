import { useEffect, useState } from 'react';

/** A shorter wait feels like none, and a sign of it would only flicker. */
const PATIENCE_MS = 200;

/** Whether a wait has lasted. A delay in CSS would do, but the browser draws frames all through one. */
export function useIsSlow(isWaiting: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  if (hasLasted && !isWaiting) setLasted(false);
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(() => setLasted(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  return hasLasted;
}

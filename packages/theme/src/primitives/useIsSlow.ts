import { useEffect, useState } from 'react';

/** A shorter wait feels like none, and a sign of it would only flicker. */
const SLOW_AFTER_MS = 200;

/** Whether a wait is long enough to show. A CSS delay would work too, but the browser draws frames while it runs. */
export function useIsSlow(isWaiting: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  if (hasLasted && !isWaiting) setLasted(false);
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setTimeout(() => setLasted(true), SLOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  return hasLasted;
}

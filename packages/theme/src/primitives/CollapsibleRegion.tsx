import { useEffect, useState } from 'react';
import type { RegionProps } from './AnimatedRegion.tsx';
import * as styles from './Collapsible.css.ts';
import { lazyModule, useLazyModule } from './lazyModule.ts';

const lazyRegion = lazyModule(() => import('./AnimatedRegion.tsx'));

export const preloadAnimation = lazyRegion.preload;

/** The part that opens and closes. It is a plain element until the reader first toggles it. */
export function CollapsibleRegion({ open, animated, children }: RegionProps) {
  const { module, status } = useLazyModule(lazyRegion);
  const [{ wasOpen, wasToggled }, setPast] = useState({ wasOpen: open && !animated, wasToggled: animated });
  if (animated && !wasToggled) setPast({ wasOpen, wasToggled: true });
  if (!animated && wasOpen !== open) setPast({ wasOpen: open, wasToggled });

  useEffect(() => {
    if (animated) preloadAnimation();
  }, [animated]);

  if (wasToggled && module)
    return (
      <module.AnimatedRegion wasOpen={wasOpen} open={open} animated={animated}>
        {children}
      </module.AnimatedRegion>
    );
  return (status === 'failed' ? open : wasOpen) && <div className={styles.region}>{children}</div>;
}

import { Content, Root } from '@radix-ui/react-collapsible';
import { clsx } from 'clsx';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { collapseDuration } from '../model/motion.ts';
import * as styles from './Collapsible.css.ts';

export interface RegionProps {
  open: boolean;
  /** Set once the reader has acted: nothing moves when a page loads or changes. */
  animated: boolean;
  children?: ReactNode;
}

export function AnimatedRegion({ wasOpen, open, animated, children }: RegionProps & { wasOpen: boolean }) {
  const ref = useRef<HTMLDivElement>(null);
  // Radix animates nothing in its first frame, so that frame still shows the old state.
  const [isReady, setIsReady] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setIsReady(true));
    return () => cancelAnimationFrame(frame);
  }, []);
  const shown = isReady ? open : wasOpen;

  useLayoutEffect(() => {
    const region = ref.current;
    region?.style.setProperty('--lectern-collapse-duration', `${collapseDuration(region.scrollHeight)}ms`);
  }, [shown]);

  return (
    <Root open={shown} asChild>
      <Content ref={ref} className={clsx(styles.region, animated && styles.animated)}>
        {children}
      </Content>
    </Root>
  );
}

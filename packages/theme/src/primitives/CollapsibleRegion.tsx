import { Content, Root } from '@radix-ui/react-collapsible';
import { clsx } from 'clsx';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { collapseDuration } from '../model/motion.ts';
import * as styles from './Collapsible.css.ts';

interface CollapsibleRegionProps {
  open: boolean;
  /** Set once the reader has acted: nothing moves when a page loads or changes. */
  animated: boolean;
  id?: string;
  children?: ReactNode;
}

/** The part that opens and closes. It can be mounted late, at the moment it first opens. */
export function CollapsibleRegion({ open, animated, id, children }: CollapsibleRegionProps) {
  const ref = useRef<HTMLDivElement>(null);
  // Radix never animates what it mounts open, so a late region starts closed for one commit.
  const [mounted, setMounted] = useState(!animated);
  useLayoutEffect(() => {
    const region = ref.current;
    if (!region || !animated) return;
    setMounted(true);
    region.style.setProperty('--lectern-collapse-duration', `${collapseDuration(region.scrollHeight)}ms`);
  }, [open, mounted, animated]);
  return (
    <Root open={open && mounted} asChild>
      <Content ref={ref} id={id} className={clsx(styles.region, animated && styles.animated)}>
        {children}
      </Content>
    </Root>
  );
}

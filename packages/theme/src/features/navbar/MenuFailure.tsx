import { clsx } from 'clsx';
import { useEffect, useRef } from 'react';
import { LoadFailure, type LoadFailureProps } from '../../primitives/LoadFailure.tsx';
import * as styles from './Dropdown.css.ts';

/** Takes the place of a menu whose code did not arrive. */
export function MenuFailure({ onClose, ...failure }: LoadFailureProps & { onClose: () => void }) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const dismiss = (event: KeyboardEvent | PointerEvent) => {
      const isInside = event.target instanceof Node && ref.current?.parentElement?.contains(event.target);
      if ('key' in event ? event.key === 'Escape' : !isInside) onClose();
    };
    addEventListener('keydown', dismiss);
    addEventListener('pointerdown', dismiss);
    return () => {
      removeEventListener('keydown', dismiss);
      removeEventListener('pointerdown', dismiss);
    };
  }, [onClose]);
  return (
    <div ref={ref} className={clsx(styles.menu, styles.failure)}>
      <LoadFailure {...failure} />
    </div>
  );
}

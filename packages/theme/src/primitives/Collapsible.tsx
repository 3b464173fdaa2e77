import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import * as styles from './Collapsible.css.ts';
import { CollapsibleRegion, preloadAnimation } from './CollapsibleRegion.tsx';

export interface CollapsibleProps {
  /** The content of the button that opens and closes the section. */
  label: ReactNode;
  /** Whether it starts open. */
  defaultOpen?: boolean;
  /** Whether it is open, when you keep that state yourself. */
  open?: boolean;
  /** Called when the reader opens or closes it. */
  onOpenChange?: (open: boolean) => void;
  /** One more class name, for your own CSS. */
  className?: string;
  /** The content that is shown while it is open. */
  children?: ReactNode;
}

/**
 * A section that opens and closes, in a time that follows its height. While closed its content is not in
 * the page, so use `Details` for prose that readers search or link to.
 */
export function Collapsible({
  label,
  defaultOpen = false,
  open: given,
  onOpenChange,
  className,
  children,
}: CollapsibleProps) {
  const [own, setOwn] = useState(defaultOpen);
  const open = given ?? own;
  const [startedOpen] = useState(open);
  const [hasChanged, setHasChanged] = useState(false);
  if (open !== startedOpen && !hasChanged) setHasChanged(true);

  function toggle() {
    setOwn(!open);
    onOpenChange?.(!open);
  }

  return (
    <div className={clsx('lectern-collapsible', className)}>
      <button
        type="button"
        className={styles.trigger}
        aria-expanded={open}
        onPointerEnter={preloadAnimation}
        onFocus={preloadAnimation}
        onClick={toggle}
      >
        {label}
      </button>
      <CollapsibleRegion open={open} animated={hasChanged}>
        {children}
      </CollapsibleRegion>
    </div>
  );
}

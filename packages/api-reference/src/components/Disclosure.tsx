import type { ComponentProps } from 'react';
import { toggle } from './Disclosure.css.ts';

interface DisclosureProps extends ComponentProps<'details'> {
  summary: string;
  /** Called when the reader is likely to open it. */
  onIntent?: () => void;
}

export function Disclosure({ summary, onIntent, children, ...props }: DisclosureProps) {
  return (
    // The reader, or the browser on its way to an anchor, may open it before hydration.
    <details {...props} suppressHydrationWarning>
      <summary className={toggle} onPointerEnter={onIntent} onFocus={onIntent}>
        {summary}
      </summary>
      {children}
    </details>
  );
}

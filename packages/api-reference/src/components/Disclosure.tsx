import type { ReactNode } from 'react';
import { toggle } from './Disclosure.css.ts';

interface DisclosureProps {
  className: string;
  summary: string;
  children: ReactNode;
}

export function Disclosure({ className, summary, children }: DisclosureProps) {
  return (
    // The reader, or the browser on its way to an anchor, may open it before hydration.
    <details className={className} suppressHydrationWarning>
      <summary className={toggle}>{summary}</summary>
      {children}
    </details>
  );
}

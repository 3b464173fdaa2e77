import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { toggle } from './shared.css.ts';

interface DisclosureProps extends ComponentProps<'details'> {
  className: string;
  summary: ReactNode;
  summaryClassName?: string;
}

export function Disclosure({ summary, summaryClassName, children, ...props }: DisclosureProps) {
  return (
    // The reader, or the browser on its way to an anchor, may open it before hydration.
    <details {...props} suppressHydrationWarning>
      <summary className={clsx(toggle, summaryClassName)}>{summary}</summary>
      {children}
    </details>
  );
}

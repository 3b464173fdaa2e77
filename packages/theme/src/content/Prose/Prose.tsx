import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { flow } from '../flow.css.ts';
import { prose } from './Prose.css.ts';
import { useRevealedAnchor } from './useRevealedAnchor.ts';

export interface ProseProps extends ComponentProps<'div'> {
  /** Headings, paragraphs, lists and content components. */
  children?: ReactNode;
}

/** Sets the type and spacing of plain HTML and of the content components inside it. */
export function Prose({ className, ...props }: ProseProps) {
  useRevealedAnchor();
  return <div {...props} className={clsx(prose, flow, className)} />;
}

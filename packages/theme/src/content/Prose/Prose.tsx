import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { flow } from '../flow.css.ts';
import { prose } from './Prose.css.ts';
import { useRevealedAnchor } from './useRevealedAnchor.ts';

export type ProseProps = ComponentProps<'div'>;

/** Sets the type and spacing of plain HTML and of the content components inside it. */
export function Prose({ className, ...props }: ProseProps) {
  useRevealedAnchor();
  return <div {...props} className={clsx(prose, flow, className)} />;
}

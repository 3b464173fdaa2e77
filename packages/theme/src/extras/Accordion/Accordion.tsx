import { clsx } from 'clsx';
import { Children, cloneElement, isValidElement, useId, type ComponentProps, type ReactNode } from 'react';
import type { DetailsProps } from '../../content/Details/Details.tsx';
import { block } from '../../content/flow.css.ts';
import * as styles from './Accordion.css.ts';

export interface AccordionProps extends ComponentProps<'div'> {
  /** Opening one section closes the others. */
  single?: boolean;
  /** The `Details` elements. */
  children?: ReactNode;
}

/** Joins several `Details` into one box. */
export function Accordion({ single, className, children, ...props }: AccordionProps) {
  const name = useId();
  return (
    <div {...props} className={clsx(styles.accordion, block, className)}>
      {single
        ? Children.map(children, (child) =>
            isValidElement<DetailsProps>(child) ? cloneElement(child, { name }) : child,
          )
        : children}
    </div>
  );
}

import { Children, Fragment, isValidElement, type ReactNode } from 'react';

/** Children as a flat list, without fragments or the white space between tags. */
export function childrenOf(children: ReactNode): ReactNode[] {
  return Children.toArray(children).flatMap((child) => {
    if (isValidElement<{ children?: ReactNode }>(child) && child.type === Fragment)
      return childrenOf(child.props.children);
    return typeof child === 'string' && !child.trim() ? [] : [child];
  });
}

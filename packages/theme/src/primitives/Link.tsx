import type { ComponentProps, ReactNode } from 'react';
import { isExternal, withBase } from '../model/index.ts';
import { useEnvironment } from '../provider/context.ts';

export interface LinkProps extends ComponentProps<'a'> {
  /** A route of the site, or any URL. */
  href?: string;
  /** Another name for `href`. */
  to?: string;
  /** The words of the link. */
  children?: ReactNode;
}

/** A link that knows the site's base path, and goes through the provider's link component. */
export function Link({ to, href = to ?? '', ...props }: LinkProps) {
  const { site, linkComponent } = useEnvironment();
  const Anchor = isExternal(href) ? 'a' : linkComponent;
  return <Anchor {...props} href={withBase(href, site.base)} />;
}

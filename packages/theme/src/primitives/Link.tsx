import type { ComponentProps } from 'react';
import { isExternal, withBase } from '../model/index.ts';
import { useEnvironment } from '../provider/context.ts';

export interface LinkProps extends ComponentProps<'a'> {
  /** Another name for `href`. */
  to?: string;
}

/** A link that knows the site's base path, and goes through the provider's link component. */
export function Link({ to, href = to ?? '', ...props }: LinkProps) {
  const { site, linkComponent } = useEnvironment();
  const Anchor = isExternal(href) ? 'a' : linkComponent;
  return <Anchor {...props} href={withBase(href, site.base)} />;
}

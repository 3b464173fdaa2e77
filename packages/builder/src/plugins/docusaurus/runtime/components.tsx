import { Heading as LecternHeading, type HeadingProps } from '@lectern/theme';
import type { ReactNode } from 'react';
import { useTitleFormatter } from './common/useTitleFormatter.ts';

/** The navbar and footer are around every page already, so only the title and description are left to set. */
export function Layout({
  title,
  description,
  wrapperClassName,
  children,
}: {
  title?: string;
  description?: string;
  wrapperClassName?: string;
  children?: ReactNode;
}) {
  const { format } = useTitleFormatter();
  return (
    <>
      {title && <title>{format(title)}</title>}
      {description && <meta name="description" content={description} />}
      {wrapperClassName ? <div className={wrapperClassName}>{children}</div> : children}
    </>
  );
}

const LEVELS = { h1: 1, h2: 2, h3: 3, h4: 4, h5: 5, h6: 6 } as const;

export function Heading({ as, ...props }: Omit<HeadingProps, 'level'> & { as: keyof typeof LEVELS }) {
  return <LecternHeading {...props} level={LEVELS[as]} />;
}

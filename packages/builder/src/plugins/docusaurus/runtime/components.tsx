import {
  Heading as LecternHeading,
  Image,
  useSite,
  type HeadingProps,
  type ImageProps,
} from '@lectern/theme';
import { Children, isValidElement, type ReactNode } from 'react';

const HEAD_TAGS = new Set<unknown>(['title', 'meta', 'link', 'script', 'style']);

/** React moves `<title>`, `<meta>` and `<link>` into the head by itself. */
export function Head({ children }: { children?: ReactNode }): ReactNode {
  return Children.toArray(children).filter((child) => isValidElement(child) && HEAD_TAGS.has(child.type));
}

/** The navbar and footer are around every page already, so only the title and description are left to set. */
export function Layout({
  title,
  description,
  children,
}: {
  title?: string;
  description?: string;
  children?: ReactNode;
}) {
  const site = useSite();
  return (
    <>
      {title && <title>{`${title} | ${site.title}`}</title>}
      {description && <meta name="description" content={description} />}
      {children}
    </>
  );
}

const LEVELS = { h1: 1, h2: 2, h3: 3, h4: 4, h5: 5, h6: 6 } as const;

export function Heading({ as, ...props }: Omit<HeadingProps, 'level'> & { as: keyof typeof LEVELS }) {
  return <LecternHeading {...props} level={LEVELS[as]} />;
}

export function ThemedImage({
  sources,
  ...props
}: ImageProps & { sources: { light: string; dark: string } }) {
  return <Image {...props} src={sources.light} srcDark={sources.dark} />;
}

export const MDXComponents = {};

import { Image, type ImageProps } from '@lectern/theme';
import { Children, isValidElement, type ReactNode } from 'react';

const HEAD_TAGS = new Set<unknown>(['title', 'meta', 'link', 'script', 'style']);

/** React moves `<title>`, `<meta>` and `<link>` into the head by itself. */
export function Head({ children }: { children?: ReactNode }): ReactNode {
  return Children.toArray(children).filter((child) => isValidElement(child) && HEAD_TAGS.has(child.type));
}

export function ThemedImage({
  sources,
  ...props
}: ImageProps & { sources: { light: string; dark: string } }) {
  return <Image {...props} src={sources.light} srcDark={sources.dark} />;
}

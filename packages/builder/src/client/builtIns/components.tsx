import { Image, type ImageProps } from '@lectern/theme';
import { Children, cloneElement, Fragment, isValidElement, type ReactNode } from 'react';

const HEAD_TAGS = new Set<unknown>(['title', 'meta', 'link', 'script', 'style']);

export interface HeadProps {
  /** The `title`, `meta`, `link`, `script` and `style` tags. */
  children?: ReactNode;
}

/** React moves `<title>`, `<meta>` and `<link>` into the head by itself. */
export function Head({ children }: HeadProps): ReactNode {
  return Children.map(children, (child) => {
    if (!isValidElement<{ children?: ReactNode }>(child)) return null;
    if (child.type === Fragment) return <Head>{child.props.children}</Head>;
    // React draws an empty title unless its text is one string.
    if (child.type === 'title')
      return cloneElement(child, {}, Children.toArray(child.props.children).join(''));
    return HEAD_TAGS.has(child.type) ? child : null;
  });
}

export interface ThemedImageProps extends ImageProps {
  /** The address of the picture for each colour mode. */
  sources: { light: string; dark: string };
}

export function ThemedImage({ sources, ...props }: ThemedImageProps) {
  return <Image {...props} src={sources.light} srcDark={sources.dark} />;
}

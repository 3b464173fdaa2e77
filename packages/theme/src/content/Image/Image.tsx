import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { withBase } from '../../model/index.ts';
import { useSite } from '../../provider/context.ts';
import * as styles from './Image.css.ts';

export interface ImageProps extends ComponentProps<'img'> {
  /** The address of the picture. The site's base path is added. */
  src?: string;
  /** What the picture shows, for readers who cannot see it. Leave it empty for decoration. */
  alt?: string;
  /** In px. With the height, it keeps the picture's place while it loads. */
  width?: number | string;
  /** In px. A picture that is wider than the column shrinks in proportion. */
  height?: number | string;
  /** Shown in place of `src` in dark mode. */
  srcDark?: string;
  /** Shows the image in this colour mode only. */
  mode?: 'light' | 'dark';
}

/** A lazy image. CSS picks the variant, so the first paint is right and the other one is never fetched. */
export function Image({ src, srcDark, mode, alt = '', className, ...props }: ImageProps) {
  const { base } = useSite();
  if (srcDark)
    return (
      <>
        <Image {...props} src={src} alt={alt} className={className} mode="light" />
        <Image
          {...props}
          src={srcDark}
          srcSet={undefined}
          id={undefined}
          alt={alt}
          className={className}
          mode="dark"
        />
      </>
    );
  return (
    <img
      loading="lazy"
      decoding="async"
      {...props}
      src={src && withBase(src, base)}
      alt={alt}
      className={clsx(styles.image, mode && `lectern-${mode}-only`, className)}
    />
  );
}

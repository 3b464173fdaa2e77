import type { ComponentProps } from 'react';

/** `img` is what `import` or `require` gives for an image. It is shown at its full size, with no blurred preview. */
export default function IdealImage({
  img,
  alt = '',
  ...props
}: ComponentProps<'img'> & { img: string | { default: string } }) {
  return <img loading="lazy" {...props} alt={alt} src={typeof img === 'string' ? img : img.default} />;
}

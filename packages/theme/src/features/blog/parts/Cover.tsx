import { Image } from '../../../content/Image/Image.tsx';
import type { BlogImage } from '../model/index.ts';
import * as styles from './Cover.css.ts';

/** A post's picture, in a frame. Set `eager` where it is on the first screen. */
export function Cover({ image, eager = false }: { image?: BlogImage; eager?: boolean }) {
  if (!image) return null;
  const { src, srcDark, alt, width, height } = image;
  // Only lazy loading keeps the other mode's picture from being fetched.
  const loading = eager && !srcDark ? 'eager' : 'lazy';
  return (
    <div className={styles.cover}>
      <Image src={src} srcDark={srcDark} alt={alt} width={width} height={height} loading={loading} />
    </div>
  );
}

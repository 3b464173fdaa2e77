import { useState } from 'react';
import { Image } from '../../../content/Image/Image.tsx';
import type { BlogAuthor } from '../model/index.ts';
import * as styles from './Avatar.css.ts';

interface AvatarProps {
  author: BlogAuthor;
  size: keyof typeof styles.sizes;
}

/** The first letter of the first word, and of the last if there is room. */
function initials(name: string, count: 1 | 2): string {
  const [first = '', ...others] = name.match(/(?<!\S)[\p{L}\p{N}]/gu) ?? [];
  return (count === 2 ? first + (others.at(-1) ?? '') : first).toUpperCase();
}

/** Always beside the author's name, so it says nothing to a screen reader. */
export function Avatar({ author: { name, avatar }, size }: AvatarProps) {
  const pixels = styles.sizes[size];
  const [failed, setFailed] = useState<string>();
  const src = avatar === failed ? undefined : avatar;
  return (
    <span
      className={styles.avatar}
      data-size={size}
      // Drawn by CSS, so that copied text leaves them out.
      data-initials={src ? undefined : initials(name, size === 'small' ? 1 : 2)}
      aria-hidden
    >
      {src && (
        <Image
          src={src}
          width={pixels}
          height={pixels}
          onError={() => setFailed(src)}
          // It may have failed before the page's script ran.
          ref={(image) => void (image?.complete && image.decode().catch(() => setFailed(src)))}
        />
      )}
    </span>
  );
}

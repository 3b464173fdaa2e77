import { Link } from '../../../primitives/Link.tsx';
import type { BlogAuthor } from '../model/index.ts';
import * as styles from './Author.css.ts';
import { Avatar } from './Avatar.tsx';

interface AuthorProps {
  author: BlogAuthor;
  /** A small picture and the name alone. */
  compact?: boolean;
}

/** An author's picture, name and title, as one link if there is a page to link to. */
export function Author({ author, compact = false }: AuthorProps) {
  const href = author.href ?? author.url;
  const content = (
    <>
      <Avatar author={author} size={compact ? 'small' : 'medium'} />
      <span className={styles.words}>
        <bdi className={styles.name}>{author.name}</bdi>{' '}
        {!compact && author.title && <bdi className={styles.title}>{author.title}</bdi>}
      </span>
    </>
  );
  const look = { className: styles.author, 'data-compact': compact || undefined };
  return href ? (
    <Link {...look} href={href}>
      {content}
    </Link>
  ) : (
    <span {...look}>{content}</span>
  );
}

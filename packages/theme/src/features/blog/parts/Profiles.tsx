import type { BlogAuthorSummary } from '../model/index.ts';
import { Author } from './Author.tsx';
import { AuthorLinks } from './AuthorLinks.tsx';
import { PostCount } from './PostCount.tsx';
import * as styles from './Profiles.css.ts';

/** A card for each author, with all that is known of them. */
export function Profiles({ authors, label }: { authors: BlogAuthorSummary[]; label: string }) {
  return (
    <ul className={styles.profiles} aria-label={label}>
      {authors.map((author, index) => (
        <li key={index} className={styles.profile}>
          <div className={styles.head}>
            <Author author={author} />
            {author.count !== undefined && <PostCount count={author.count} />}
          </div>
          {author.description && <p className={styles.description}>{author.description}</p>}
          <AuthorLinks author={author} />
        </li>
      ))}
    </ul>
  );
}

import { formatLabel } from '../../../model/index.ts';
import { useBlogLabels } from '../context.ts';
import type { BlogAuthorSummary } from '../model/index.ts';
import { Author } from './Author.tsx';
import { AuthorLinks } from './AuthorLinks.tsx';
import * as styles from './Profiles.css.ts';

/** A card for each author, with all that is known of them. */
export function Profiles({ authors, label }: { authors: BlogAuthorSummary[]; label: string }) {
  const labels = useBlogLabels();
  return (
    <ul className={styles.profiles} aria-label={label}>
      {authors.map((author, index) => (
        <li key={index} className={styles.profile}>
          <Author author={author} />
          {author.description && <p className={styles.description}>{author.description}</p>}
          <div className={styles.foot}>
            <AuthorLinks author={author} />
            {author.count !== undefined && formatLabel(labels.postCount, { count: author.count })}
          </div>
        </li>
      ))}
    </ul>
  );
}

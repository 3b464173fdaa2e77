import { useBlogLabels } from '../context.ts';
import type { BlogAuthor } from '../model/index.ts';
import { Author } from './Author.tsx';
import * as styles from './Byline.css.ts';

/** With more authors than this, titles would push the post off the screen. */
const MAX_WITH_TITLES = 4;

export function Byline({ authors = [], compact = false }: { authors?: BlogAuthor[]; compact?: boolean }) {
  const labels = useBlogLabels();
  if (authors.length === 0) return null;
  const isCompact = compact || authors.length > MAX_WITH_TITLES;
  return (
    <ul className={styles.byline} data-compact={isCompact || undefined} aria-label={labels.authors}>
      {authors.map((author, index) => (
        <li key={index}>
          <Author author={author} compact={isCompact} />
        </li>
      ))}
    </ul>
  );
}

import { Children, type ReactNode } from 'react';
import { Prose } from '../../../content/Prose/Prose.tsx';
import { TagList } from '../../tags/TagList.tsx';
import type { BlogPostSummary } from '../model/index.ts';
import { Byline } from './Byline.tsx';
import * as styles from './entry.css.ts';
import { languageOf } from './languageOf.ts';

interface EntryBodyProps {
  post: BlogPostSummary;
  /** A link that follows the text. */
  more?: ReactNode;
  children?: ReactNode;
}

/** What is under an entry's title: its text, then its authors and tags. */
export function EntryBody({ post, more, children }: EntryBodyProps) {
  const { authors = [], tags = [], description } = post;
  const text = Children.toArray(children).length > 0 ? children : description && <p>{description}</p>;
  return (
    <>
      {text && (
        <Prose className={styles.text} {...languageOf(post)}>
          {text}
        </Prose>
      )}
      {more}
      {authors.length + tags.length > 0 && (
        <footer className={styles.footer}>
          <Byline authors={authors} compact />
          <TagList tags={tags} />
        </footer>
      )}
    </>
  );
}

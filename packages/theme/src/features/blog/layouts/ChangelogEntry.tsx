import type { ReactNode } from 'react';
import { Heading } from '../../../content/Heading/Heading.tsx';
import { Link } from '../../../primitives/Link.tsx';
import { TagList } from '../../tags/TagList.tsx';
import { blogLayout } from '../blogLayout.tsx';
import type { BlogPostSummary } from '../model/index.ts';
import { Cover } from '../parts/Cover.tsx';
import { Dateline } from '../parts/Dateline.tsx';
import { title, titleLink } from '../parts/entry.css.ts';
import { EntryBody } from '../parts/EntryBody.tsx';
import { languageOf } from '../parts/languageOf.ts';
import * as styles from './ChangelogEntry.css.ts';

export interface ChangelogEntryProps {
  /** The entry's title, link, date, authors, tags and cover. */
  post: BlogPostSummary;
  /** The entry's anchor on this page. */
  id: string;
  /** The whole text, which is set as prose. Its headings start at `h3`. */
  children?: ReactNode;
}

function DefaultChangelogEntry({ post, id, children }: ChangelogEntryProps) {
  // Tags say what kind of change this is, so they go with the date and not after the text.
  const { tags = [], ...untagged } = post;
  return (
    <article className={styles.entry} aria-label={post.title}>
      <div className={styles.marker}>
        <Dateline date={post.date} status={post.status} />
        <TagList tags={tags} />
      </div>
      <div className={styles.body}>
        <Heading level={2} id={id} className={title} {...languageOf(post)}>
          <Link className={titleLink} href={post.href}>
            {post.title}
          </Link>
        </Heading>
        <Cover image={post.image} />
        <EntryBody post={untagged}>{children}</EntryBody>
      </div>
    </article>
  );
}

/** An entry in a `Changelog`. Its title links to its own page. */
export const ChangelogEntry = blogLayout('ChangelogEntry', DefaultChangelogEntry);

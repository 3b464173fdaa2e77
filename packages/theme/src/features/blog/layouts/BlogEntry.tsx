import ArrowRight from 'lucide-react/icons/arrow-right';
import { useId, type ReactNode } from 'react';
import { formatLabel } from '../../../model/index.ts';
import { Link } from '../../../primitives/Link.tsx';
import { directional } from '../../../primitives/shared.css.ts';
import { blogLayout } from '../blogLayout.tsx';
import { useBlogLabels } from '../context.ts';
import type { BlogPostSummary } from '../model/index.ts';
import { Cover } from '../parts/Cover.tsx';
import { Dateline } from '../parts/Dateline.tsx';
import { title, titleLink } from '../parts/entry.css.ts';
import { EntryBody } from '../parts/EntryBody.tsx';
import { languageOf } from '../parts/languageOf.ts';
import * as styles from './BlogEntry.css.ts';

export interface BlogEntryProps {
  /** The post's title, link, date, authors, tags and cover. */
  post: BlogPostSummary;
  /** Set when the post goes on after the excerpt. It adds “Read more”. */
  truncated?: boolean;
  /** The excerpt, which is set as prose. Its headings start at `h3`. */
  children?: ReactNode;
}

function DefaultBlogEntry({ post, truncated, children }: BlogEntryProps) {
  const labels = useBlogLabels();
  const titleId = useId();
  const more = truncated && (
    <Link
      className={styles.more}
      href={post.href}
      aria-label={formatLabel(labels.readMoreOf, { title: post.title })}
    >
      {labels.readMore}
      <ArrowRight className={directional} size={16} strokeWidth={1.75} />
    </Link>
  );
  return (
    <article className={styles.entry} aria-labelledby={titleId}>
      <Dateline date={post.date} readingTime={post.readingTime} status={post.status} />
      <div className={styles.body}>
        <h2 id={titleId} className={title} {...languageOf(post)}>
          <Link className={titleLink} href={post.href}>
            {post.title}
          </Link>
        </h2>
        <EntryBody post={post} more={more}>
          {children}
        </EntryBody>
      </div>
      <Cover image={post.image} />
    </article>
  );
}

/** A post in a `BlogList`. */
export const BlogEntry = blogLayout('BlogEntry', DefaultBlogEntry);

import { clsx } from 'clsx';
import ArrowLeft from 'lucide-react/icons/arrow-left';
import type { ReactNode } from 'react';
import { Prose } from '../../../content/Prose/Prose.tsx';
import * as docStyles from '../../../layouts/DocPage.css.ts';
import { PageMeta } from '../../../layouts/PageMeta.tsx';
import { formatLabel } from '../../../model/index.ts';
import { Link } from '../../../primitives/Link.tsx';
import { directional } from '../../../primitives/shared.css.ts';
import { CopyPage } from '../../doc/CopyPage.tsx';
import { blogLayout, type BlogLayoutProps } from '../blogLayout.tsx';
import { useBlogLabels } from '../context.ts';
import type { BlogPostData } from '../model/index.ts';
import { Byline } from '../parts/Byline.tsx';
import { Cover } from '../parts/Cover.tsx';
import { Dateline } from '../parts/Dateline.tsx';
import { languageOf } from '../parts/languageOf.ts';
import { Neighbours } from '../parts/Neighbours.tsx';
import { Profiles } from '../parts/Profiles.tsx';
import { AdmonitionPart, PageHeaderPart, TableOfContentsPart } from '../parts/themeParts.ts';
import * as styles from './BlogPost.css.ts';

export interface BlogPostProps extends BlogLayoutProps {
  /** The post's title, date, authors, tags, cover, headings and neighbours. */
  post: BlogPostData;
  /** The body, which is set as prose. */
  children?: ReactNode;
}

function DefaultBlogPost({ blog, post, children }: BlogPostProps) {
  const labels = useBlogLabels();
  const { authors = [], toc = [], status } = post;
  // An author with no description and no links gets no card, because the byline already shows the rest.
  const profiles = authors.filter(({ description, socials }) => description || socials?.length);
  return (
    <div className={clsx('lectern-blog-post', docStyles.columns)}>
      <article className="lectern-article">
        <div className={styles.top}>
          <Link
            className={styles.back}
            href={blog.href}
            aria-label={formatLabel(labels.backToBlog, { blog: blog.title })}
          >
            <ArrowLeft className={directional} size={14} strokeWidth={1.75} />
            {blog.title}
          </Link>
          {post.markdownUrl && <CopyPage href={post.markdownUrl} />}
        </div>
        <div className={styles.header}>
          {status && (
            <AdmonitionPart type={status === 'draft' ? 'warning' : 'note'} title={labels[status]}>
              {labels[`${status}Notice`]}
            </AdmonitionPart>
          )}
          <div className={styles.heading}>
            <Dateline date={post.date} readingTime={post.readingTime} />
            {!post.hideTitle && (
              <div {...languageOf(post)}>
                <PageHeaderPart title={post.title} titleId={post.titleId} lead={post.description} />
              </div>
            )}
          </div>
          <Byline authors={authors} />
          <Cover image={post.image} eager />
        </div>
        <TableOfContentsPart className={docStyles.tocDisclosure} entries={toc} variant="disclosure" />
        <Prose {...languageOf(post)}>{children}</Prose>
        <PageMeta tags={post.tags} editUrl={post.editUrl} lastUpdate={post.lastUpdate} />
        {profiles.length > 0 && (
          <div className={styles.authors}>
            <Profiles authors={profiles} label={labels.writtenBy} />
          </div>
        )}
        <Neighbours of="post" newer={post.newer} older={post.older} />
      </article>
      <TableOfContentsPart className={docStyles.tocColumn} entries={toc} />
    </div>
  );
}

/** A post's own page, in a blog or a changelog. */
export const BlogPost = blogLayout('BlogPost', DefaultBlogPost);

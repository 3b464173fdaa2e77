import { clsx } from 'clsx';
import Rss from 'lucide-react/icons/rss';
import type { ReactNode } from 'react';
import type { Breadcrumb } from '../../../model/index.ts';
import { button } from '../../../primitives/Button.css.ts';
import { useSite } from '../../../provider/context.ts';
import { useBlogLabels } from '../context.ts';
import type { BlogAuthor, BlogInfo } from '../model/index.ts';
import { AuthorLinks } from './AuthorLinks.tsx';
import { Avatar } from './Avatar.tsx';
import * as styles from './IndexPage.css.ts';
import { sectionLinks, Sections, type Section } from './Sections.tsx';
import { BreadcrumbsPart, PageHeaderPart } from './themeParts.ts';

interface IndexPageProps {
  blog: BlogInfo;
  section: Section;
  /** The name of the one tag or author that the page is about. */
  subject?: string;
  /** The section's name by default. */
  title?: string;
  description?: string;
  author?: BlogAuthor;
  className: string;
  children: ReactNode;
}

/** What surrounds every page of a blog but a post: breadcrumbs, title, feed link and sections. */
export function IndexPage({ blog, section, subject, title, description, author, ...rest }: IndexPageProps) {
  const labels = useBlogLabels();
  const { base } = useSite();
  const trail: Breadcrumb[] = [];
  // Breadcrumbs start at the home page, which may be the blog.
  if (blog.href !== base) trail.push({ label: blog.title, href: blog.href });
  if (section !== 'allPosts') trail.push({ label: labels[section], href: sectionLinks(blog)[section] });
  if (subject) trail.push({ label: subject });

  return (
    <div className={clsx(rest.className, styles.page)}>
      <div className={styles.header}>
        <BreadcrumbsPart className={styles.breadcrumbs} items={trail} />
        <div className={styles.masthead}>
          {author && <Avatar author={author} size="large" />}
          <div className={styles.words}>
            <PageHeaderPart title={title ?? labels[section]} lead={description ?? author?.title} />
            {author?.description && author.description !== description && (
              <p className={styles.about}>{author.description}</p>
            )}
            {author && <AuthorLinks author={author} />}
          </div>
          {blog.feedHref && (
            // A file, so not a link for the router.
            <a className={clsx(button, styles.feed)} data-variant="outlined" href={blog.feedHref}>
              <Rss size={16} strokeWidth={1.75} />
              <span>{labels.feed}</span>
            </a>
          )}
        </div>
        <Sections blog={blog} current={section} />
      </div>
      {rest.children}
    </div>
  );
}

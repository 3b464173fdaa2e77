import { Link } from '../../../primitives/Link.tsx';
import { blogLayout, type BlogLayoutProps } from '../blogLayout.tsx';
import type { BlogYear } from '../model/index.ts';
import { IndexPage } from '../parts/IndexPage.tsx';
import { languageOf } from '../parts/languageOf.ts';
import { NoPosts } from '../parts/PostList.tsx';
import * as styles from './BlogArchive.css.ts';

export interface BlogArchiveProps extends BlogLayoutProps {
  /** Newest first. */
  years: BlogYear[];
}

function DefaultBlogArchive({ blog, years }: BlogArchiveProps) {
  return (
    <IndexPage className="lectern-blog-archive" blog={blog} section="archive">
      {years.length === 0 && <NoPosts />}
      {years.map(({ year, posts }) => (
        <section key={year} className={styles.year}>
          <h2 id={year} className={styles.heading}>
            {year}
          </h2>
          <ul className={styles.posts}>
            {posts.map((post) => (
              <li key={post.href}>
                <Link className={styles.post} href={post.href}>
                  <span {...languageOf(post)}>{post.title}</span>{' '}
                  <time className={styles.date} dateTime={post.date.iso} dir="auto">
                    {post.date.text}
                  </time>
                </Link>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </IndexPage>
  );
}

/** Every post of a blog, by year. */
export const BlogArchive = blogLayout('BlogArchive', DefaultBlogArchive);

import Tag from 'lucide-react/icons/tag';
import { Link } from '../../../primitives/Link.tsx';
import { blogLayout, type BlogLayoutProps } from '../blogLayout.tsx';
import { useBlogLabels } from '../context.ts';
import { initialAnchors } from '../../tags/initialAnchors.ts';
import type { BlogTagSummary } from '../model/index.ts';
import { EmptyState } from '../parts/EmptyState.tsx';
import { IndexPage } from '../parts/IndexPage.tsx';
import { PostCount } from '../parts/PostCount.tsx';
import * as styles from './BlogTags.css.ts';

export interface BlogTagsProps extends BlogLayoutProps {
  /** In the order in which to show them. */
  tags: BlogTagSummary[];
}

function DefaultBlogTags({ blog, tags }: BlogTagsProps) {
  const labels = useBlogLabels();
  const anchors = initialAnchors(tags);
  return (
    <IndexPage className="lectern-blog-tags" blog={blog} section="tags">
      {tags.length === 0 ? (
        <EmptyState Icon={Tag} title={labels.noTags} text={labels.noTagsText} />
      ) : (
        <ul className={styles.tags} aria-label={labels.tags}>
          {tags.map(({ label, href, count, description }, index) => (
            <li key={href} id={anchors[index]}>
              <Link className={styles.tag} href={href}>
                <span className={styles.name}>{label}</span> <PostCount count={count} />{' '}
                {description && <span className={styles.description}>{description}</span>}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </IndexPage>
  );
}

/** Every tag of a blog, with how many posts have it. */
export const BlogTags = blogLayout('BlogTags', DefaultBlogTags);

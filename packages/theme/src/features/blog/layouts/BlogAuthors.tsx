import Users from 'lucide-react/icons/users';
import { blogLayout, type BlogLayoutProps } from '../blogLayout.tsx';
import { useBlogLabels } from '../context.ts';
import type { BlogAuthorSummary } from '../model/index.ts';
import { EmptyState } from '../parts/EmptyState.tsx';
import { IndexPage } from '../parts/IndexPage.tsx';
import { Profiles } from '../parts/Profiles.tsx';

export interface BlogAuthorsProps extends BlogLayoutProps {
  /** In the order in which to show them. */
  authors: BlogAuthorSummary[];
}

function DefaultBlogAuthors({ blog, authors }: BlogAuthorsProps) {
  const labels = useBlogLabels();
  return (
    <IndexPage className="lectern-blog-authors" blog={blog} section="authors">
      {authors.length === 0 ? (
        <EmptyState Icon={Users} title={labels.noAuthors} text={labels.noAuthorsText} />
      ) : (
        <Profiles authors={authors} label={labels.authors} />
      )}
    </IndexPage>
  );
}

/** Every author of a blog. */
export const BlogAuthors = blogLayout('BlogAuthors', DefaultBlogAuthors);

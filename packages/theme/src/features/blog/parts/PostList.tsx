import Newspaper from 'lucide-react/icons/newspaper';
import { Children, type ReactNode } from 'react';
import type { BlogLayoutProps } from '../blogLayout.tsx';
import { useBlogLabels } from '../context.ts';
import type { BlogListData } from '../model/index.ts';
import { EmptyState } from './EmptyState.tsx';
import { IndexPage } from './IndexPage.tsx';
import { Neighbours } from './Neighbours.tsx';

export interface PostListProps extends BlogLayoutProps {
  /** The heading, and the pages before and after this one. */
  list: BlogListData;
  /** The entries, newest first. */
  children?: ReactNode;
}

export function NoPosts() {
  const labels = useBlogLabels();
  return <EmptyState Icon={Newspaper} title={labels.noPosts} text={labels.noPostsText} />;
}

/** One page of entries, of a blog or a changelog. */
export function PostList({ blog, list, className, children }: PostListProps & { className: string }) {
  const { tag, author, empty = Children.toArray(children).length === 0 } = list;
  return (
    <IndexPage
      className={className}
      blog={blog}
      section={author ? 'authors' : tag ? 'tags' : 'allPosts'}
      subject={author?.name ?? tag}
      title={list.title}
      description={list.description}
      author={author}
    >
      {empty ? (
        <NoPosts />
      ) : (
        <div className="lectern-blog-entries" data-first-page={!list.newer || undefined}>
          {children}
        </div>
      )}
      <Neighbours of="list" newer={list.newer} older={list.older} />
    </IndexPage>
  );
}

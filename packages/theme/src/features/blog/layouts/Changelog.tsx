import { blogLayout } from '../blogLayout.tsx';
import { PostList, type PostListProps } from '../parts/PostList.tsx';

export type ChangelogProps = PostListProps;

function DefaultChangelog(props: ChangelogProps) {
  return <PostList {...props} className="lectern-blog-changelog" />;
}

/** One page of whole entries, along a timeline. Its children are `ChangelogEntry` elements. */
export const Changelog = blogLayout('Changelog', DefaultChangelog);

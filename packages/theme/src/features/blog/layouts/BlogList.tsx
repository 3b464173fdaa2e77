import { blogLayout } from '../blogLayout.tsx';
import { PostList, type PostListProps } from '../parts/PostList.tsx';

export type BlogListProps = PostListProps;

function DefaultBlogList(props: BlogListProps) {
  return <PostList {...props} className="lectern-blog-list" />;
}

/** One page of posts: all of them, a tag's or an author's. Its children are `BlogEntry` elements. */
export const BlogList = blogLayout('BlogList', DefaultBlogList);

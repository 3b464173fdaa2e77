import type { BlogListProps } from '@lectern/theme/blog';
import type { BlogPostData } from '@lectern/theme/blog/model';
import { Children, isValidElement, type ComponentType, type ReactNode } from 'react';
import { postContent, PostContext, useBlogPost } from '../docs/useBlogPost.ts';
import { contentOf } from './page.tsx';
import type { Placing } from './stack.tsx';

type OfPost = Placing<{ post: BlogPostData; children?: ReactNode }>;

export const inPost = (Place: ComponentType<OfPost>) => (placing: OfPost) => (
  <PostContext value={placing.props.post}>
    <Place {...placing} />
  </PostContext>
);

export function PostPage({ props, next, show }: OfPost) {
  return show({ content: contentOf(props.children, useBlogPost()) }, () => next(props));
}

export function ListPage({ props, next, show }: Placing<BlogListProps>) {
  const { blog, list, children } = props;
  const items = Children.toArray(children)
    .filter((child) => isValidElement<OfPost['props']>(child))
    .map((entry) => ({ content: contentOf(entry.props.children, postContent(entry.props.post)) }));
  const metadata = {
    blogTitle: blog.title,
    blogDescription: list.description,
    permalink: blog.href,
    previousPage: list.newer?.href,
    nextPage: list.older?.href,
  };
  return show({ metadata, items }, () => next(props));
}

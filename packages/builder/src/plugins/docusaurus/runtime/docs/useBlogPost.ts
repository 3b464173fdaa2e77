import { useThemeLocation } from '@lectern/theme';
import type { BlogPostData } from '@lectern/theme/blog/model';
import { isSamePage, type JsonObject } from '@lectern/theme/model';
import { createContext, useContext } from 'react';
import { navLink, tagLinks, tocItems, useDocPage } from './useDoc.ts';

/** Set around a swizzled part that shows one post. */
export const PostContext = createContext<BlogPostData | undefined>(undefined);

export function postContent(post: Partial<BlogPostData>, frontMatter: JsonObject = {}) {
  const authors = (post.authors ?? []).map(({ name, title, url, avatar }) => ({
    name,
    title,
    url,
    imageURL: avatar,
  }));
  const metadata = {
    title: post.title,
    description: post.description ?? '',
    permalink: post.href,
    date: post.date?.iso ?? frontMatter.date,
    readingTime: post.readingTime,
    editUrl: post.editUrl,
    authors,
    tags: tagLinks(post.tags),
    prevItem: navLink(post.newer),
    nextItem: navLink(post.older),
    unlisted: post.status === 'unlisted',
    frontMatter,
  };
  const assets = { image: post.image?.src, authorsImageUrls: authors.map(({ imageURL }) => imageURL) };
  return { metadata, frontMatter, assets, toc: tocItems(post.toc) };
}

/** In a list, a post has no front matter. */
export function useBlogPost() {
  const page = useDocPage();
  const { pathname } = useThemeLocation();
  const post = useContext(PostContext) ?? {
    title: page?.title,
    description: page?.description,
    toc: page?.toc,
    href: pathname,
  };
  const isBlogPostPage = isSamePage(post.href, pathname);
  return { ...postContent(post, isBlogPostPage ? page?.frontMatter : undefined), isBlogPostPage };
}

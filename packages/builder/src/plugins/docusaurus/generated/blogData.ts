import type { BlogListing } from '../../index.ts';

/** One of the files in which Docusaurus's blog plugin lists its posts. `kind` is the start of its name. */
export function blogData(kind: string, { title, href, posts }: BlogListing): object {
  if (kind === 'blogMetadata') return { blogBasePath: href, blogTitle: title };
  if (kind === 'blog-post-list-prop')
    return {
      title,
      items: posts.map((post) => ({
        title: post.title,
        permalink: post.href,
        unlisted: false,
        date: post.date,
      })),
    };
  const blogPosts = posts.map(({ href: permalink, authors, tags, ...post }) => ({
    id: post.frontMatter.slug ?? permalink,
    metadata: {
      ...post,
      permalink,
      authors: authors.map(({ image, ...author }) => ({ ...author, imageURL: image })),
      tags: tags.map((tag) => ({ label: tag.label, permalink: tag.href })),
    },
  }));
  // Version 2 has the list at the top, and version 3 under `archive`.
  return { blogPosts, archive: { blogPosts } };
}

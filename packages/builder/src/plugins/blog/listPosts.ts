import type { PageLink } from '@lectern/theme/model';
import type { PageFrontMatter } from '../../toolkit.ts';
import type { Blog } from './loadBlog.ts';

/** A blog as other plugins see it. Links carry the base path. */
export interface BlogListing {
  title: string;
  href: string;
  /** Newest first, without the unlisted ones. */
  posts: {
    title: string;
    href: string;
    /** Such as `2025-03-18T00:00:00.000Z`. */
    date: string;
    description?: string;
    authors: { name: string; title?: string; url?: string; image?: string }[];
    tags: PageLink[];
    frontMatter: PageFrontMatter;
  }[];
}

export function listPosts({ site, settings, title, posts }: Blog): BlogListing {
  return {
    title,
    href: site.url(settings.route),
    posts: posts
      .filter(({ isListed }) => isListed)
      .map((post) => ({
        title: post.title,
        href: site.url(post.route),
        date: new Date(post.date.time).toISOString(),
        description: post.description,
        authors: post.authors.map((author) => ({
          name: author.name,
          title: author.title,
          url: author.url?.value,
          image: author.image?.value,
        })),
        tags: post.tags.map(({ label, route }) => ({ label, href: site.url(route) })),
        frontMatter: post.source.frontMatter,
      })),
  };
}

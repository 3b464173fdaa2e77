import { posix } from 'node:path';
import { formatLabel, slugify, type ContentNode } from '@lectern/theme/model';
import type { PageDefinition, PageTools } from '../../../toolkit.ts';
import type { Blog } from '../loadBlog.ts';
import type { Author } from '../posts/Authors.ts';
import type { Post } from '../posts/readPost.ts';
import { cutAtMarker, lowerHeadings } from './excerpt.ts';
import { entry, frame } from './frame.ts';
import { postSummary, profile } from './views.ts';

/** All the posts of a blog, a tag or an author. */
interface PostList {
  route: string;
  title: string;
  description?: string;
  /** Newest first. */
  posts: Post[];
  tag?: string;
  author?: Author;
  unlisted?: boolean;
}

async function entriesOf(posts: Post[], blog: Blog, tools: PageTools): Promise<ContentNode[]> {
  const { layout, truncateMarker, markdown } = blog.settings;
  const entries: ContentNode[] = [];
  for (const post of posts) {
    // Reserved before the anchors of the entry's headings, so that it stays the same when entries are added.
    const id =
      layout === 'changelog' ? tools.anchor(slugify(posix.basename(post.route)) || 'entry') : undefined;
    let truncated = false;
    const { content } = await tools.compile(post.source.file, {
      route: post.route,
      markdown,
      transform(tree) {
        truncated = layout === 'blog' && cutAtMarker(tree, truncateMarker);
        lowerHeadings(tree);
      },
    });
    const summary = postSummary(post, blog, tools);
    entries.push(
      id === undefined
        ? entry('BlogEntry', { post: summary, truncated }, content)
        : entry('ChangelogEntry', { post: summary, id }, content),
    );
  }
  return entries;
}

/** The pages of one list. An empty one has a page too. */
export function listPages(
  { route, posts, author, unlisted, ...list }: PostList,
  blog: Blog,
): PageDefinition[] {
  const { site, labels, settings } = blog;
  const isNewestFirst = settings.order === 'newest';
  const ordered = isNewestFirst ? posts : posts.toReversed();
  const size = Math.max(1, Math.min(settings.postsPerPage, posts.length));
  const count = Math.max(1, Math.ceil(posts.length / size));
  const routeOf = (page: number) => (page === 1 ? route : `${route}${settings.routes.page.slice(1)}${page}/`);
  const nameOf = (page: number) => formatLabel(labels.page, { page });
  const linkTo = (page: number) =>
    page >= 1 && page <= count ? { label: nameOf(page), href: site.url(routeOf(page)) } : undefined;
  const step = isNewestFirst ? 1 : -1;

  return Array.from({ length: count }, (_, index) => index + 1).map((page) => ({
    route: routeOf(page),
    place: site.placeInConfig('plugins', settings.path),
    load: async (tools) => ({
      ...frame(blog, settings.layout === 'blog' ? 'BlogList' : 'Changelog', {
        list: {
          ...list,
          author: author && profile(author, blog, tools),
          newer: linkTo(page - step),
          older: linkTo(page + step),
          empty: posts.length === 0,
        },
      }),
      title: list.title,
      tabTitle: page === 1 ? undefined : `${list.title} – ${nameOf(page)}`,
      description: list.description,
      unlisted,
      content: await entriesOf(ordered.slice((page - 1) * size, page * size), blog, tools),
    }),
  }));
}

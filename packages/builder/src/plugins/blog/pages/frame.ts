import { fileURLToPath } from 'node:url';
import type * as Layouts from '@lectern/theme/blog';
import type { BlogInfo } from '@lectern/theme/blog/model';
import type { ContentNode, JsonObject } from '@lectern/theme/model';
import type { ComponentProps } from 'react';
import type { HeadTag, PageContent } from '../../../toolkit.ts';
import type { Blog } from '../loadBlog.ts';

type LayoutName = 'BlogArchive' | 'BlogAuthors' | 'BlogList' | 'BlogPost' | 'BlogTags' | 'Changelog';
type PropsOf<Name extends LayoutName | 'BlogEntry' | 'ChangelogEntry'> = Omit<
  ComponentProps<(typeof Layouts)[Name]>,
  'blog' | 'labels' | 'children'
>;

const MODULE = fileURLToPath(new URL('../layouts.js', import.meta.url));
const FEED_TYPES = {
  rss: 'application/rss+xml',
  atom: 'application/atom+xml',
  json: 'application/feed+json',
};

const asJson = (props: object): JsonObject => JSON.parse(JSON.stringify(props));

export const entry = <Name extends 'BlogEntry' | 'ChangelogEntry'>(
  tag: Name,
  props: PropsOf<Name>,
  children: ContentNode[],
): ContentNode => ({ tag, props: asJson(props), children });

/** The routes of the archive and of the lists of tags and authors. One that would be empty is left out. */
export function indexRoutes({ posts, authors, tags, settings: { route, routes } }: Blog) {
  return {
    archive:
      routes.archive && posts.some(({ isListed }) => isListed) ? route + routes.archive.slice(1) : undefined,
    tags: posts.some((post) => post.tags.length > 0) ? tags.route : undefined,
    authors: authors.all.size > 0 ? authors.route : undefined,
  };
}

/** What every page of a blog has: one of the theme's layouts, and links to the feeds. */
export function frame<Name extends LayoutName>(
  blog: Blog,
  component: Name,
  props: PropsOf<Name>,
): Pick<PageContent, 'module' | 'layout'> & { head: HeadTag[] } {
  const { site, title, feeds, ownLabels: labels } = blog;
  const url = (route: string | undefined) => route && site.url(route);
  const { archive, tags, authors } = indexRoutes(blog);
  const info: BlogInfo = {
    title,
    href: site.url(blog.settings.route),
    feedHref: url(feeds[0]?.path),
    archiveHref: url(archive),
    tagsHref: url(tags),
    authorsHref: url(authors),
  };
  return {
    module: MODULE,
    layout: { component, props: asJson({ ...props, blog: info, labels }) },
    head: feeds.map(({ format, path }) => ({
      tag: 'link',
      attributes: { rel: 'alternate', type: FEED_TYPES[format], title, href: site.url(path) },
    })),
  };
}

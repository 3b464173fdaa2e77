import { isExternal } from '@lectern/theme/model';
import type { Files, SitePage } from '../../../toolkit.ts';
import type { Blog } from '../loadBlog.ts';
import { contentHtml } from './contentHtml.ts';
import { FORMATS, type FeedItem } from './formats.ts';

/** The blog's feeds, each with the whole text of the newest posts. */
export function feedFiles({ site, settings, posts, feeds, ...blog }: Blog, pages: SitePage[]): Files {
  const { feed, route } = settings;
  if (!feed) return {};
  const { limit, copyright, idOf = String } = feed;
  const urlOf = (path: string) => site.absoluteUrl(site.url(path));
  const byRoute = new Map(pages.map((page) => [page.route, page]));

  const listed = posts.flatMap((post) => {
    const page = byRoute.get(post.route);
    return page && !page.unlisted ? { post, page } : [];
  });
  const items = listed.slice(0, limit).map(({ post, page: { data, image } }): FeedItem => {
    const url = urlOf(post.route);
    return {
      id: idOf(url),
      url,
      title: post.title,
      summary: post.description,
      html: contentHtml(data.kind === 'doc' ? data.content : [], url, site.origin ?? ''),
      image: image && site.absoluteUrl(image),
      date: new Date(post.date.time),
      authors: post.authors
        .filter(({ name }) => name)
        .map(({ name, url: own, route: page }) => ({
          name,
          url: own && isExternal(own.value) ? own.value : page && urlOf(page),
        })),
      tags: post.tags.map(({ label }) => label),
    };
  });

  const title = feed.title ?? (blog.title.includes(site.title) ? blog.title : `${site.title} ${blog.title}`);
  const shared = {
    id: idOf(urlOf(route)),
    url: urlOf(route),
    title,
    description: feed.description ?? blog.description ?? title,
    owner: site.title,
    language: site.lang,
    copyright,
    items,
  };
  return Object.fromEntries(
    feeds.map(({ format, path }) => [path, `${FORMATS[format]({ ...shared, feedUrl: urlOf(path) })}\n`]),
  );
}

import { formatLabel } from '@lectern/theme/model';
import type { PageContent, PageDefinition, PageTools } from '../../../toolkit.ts';
import type { Blog } from '../loadBlog.ts';
import type { Post } from '../posts/readPost.ts';
import { frame, indexRoutes } from './frame.ts';
import { listPages } from './listPages.ts';
import { postPage } from './postPage.ts';
import { postLink, profile } from './views.ts';

function groupBy<Key>(posts: Post[], keysOf: (post: Post) => Key[]): Map<Key, Post[]> {
  const groups = new Map<Key, Post[]>();
  for (const post of posts) {
    for (const key of new Set(keysOf(post))) {
      const group = groups.get(key) ?? [];
      groups.set(key, group);
      group.push(post);
    }
  }
  return groups;
}

function indexPage(
  route: string | undefined,
  name: string,
  { site, settings, title }: Blog,
  layoutOf: (tools: PageTools) => Partial<PageContent>,
): PageDefinition[] {
  if (route === undefined) return [];
  const place = site.placeInConfig('plugins', settings.path);
  return [
    {
      route,
      place,
      load: (tools) => ({ ...layoutOf(tools), title: name, tabTitle: `${name} – ${title}`, content: [] }),
    },
  ];
}

function tagPages(blog: Blog): PageDefinition[] {
  const { site, labels } = blog;
  const byName = new Intl.Collator(site.lang, { numeric: true }).compare;
  const groups = [...groupBy(blog.posts, ({ tags }) => tags)]
    .map(([tag, all]) => ({ ...tag, all, listed: all.filter(({ isListed }) => isListed) }))
    .sort((a, b) => byName(a.label, b.label));
  const tags = groups
    .filter(({ listed }) => listed.length > 0)
    .map(({ label, description, route, listed }) => ({
      label,
      description,
      href: site.url(route),
      count: listed.length,
    }));
  return [
    ...indexPage(indexRoutes(blog).tags, labels.tags, blog, () => frame(blog, 'BlogTags', { tags })),
    // A tag that only unlisted posts have is unlisted too. Its page shows no post, so that they stay hidden.
    ...groups.flatMap(({ label: tag, description, route, listed: posts }) =>
      listPages(
        {
          route,
          title: formatLabel(labels.tagTitle, { tag }),
          description,
          tag,
          posts,
          unlisted: posts.length === 0,
        },
        blog,
      ),
    ),
  ];
}

function authorPages(listed: Post[], blog: Blog): PageDefinition[] {
  const byAuthor = groupBy(listed, ({ authors }) => authors.map(({ id }) => id));
  const groups = [...blog.authors.all.values()].map((author) => ({
    author,
    posts: byAuthor.get(author.id) ?? [],
  }));
  return [
    ...indexPage(indexRoutes(blog).authors, blog.labels.authors, blog, (tools) =>
      frame(blog, 'BlogAuthors', {
        authors: groups.map(({ author, posts }) => ({
          ...profile(author, blog, tools),
          count: posts.length,
        })),
      }),
    ),
    ...groups.flatMap(({ author, posts }) =>
      author.route
        ? listPages(
            { route: author.route, title: author.name, description: author.description, author, posts },
            blog,
          )
        : [],
    ),
  ];
}

function archivePage(listed: Post[], blog: Blog): PageDefinition[] {
  return indexPage(indexRoutes(blog).archive, blog.labels.archive, blog, () => {
    const years = [...groupBy(listed, ({ date }) => [date.day.slice(0, 4)])].map(([year, posts]) => ({
      year,
      posts: posts.map((post) => postLink(post, blog)),
    }));
    return { ...frame(blog, 'BlogArchive', { years }), anchors: years.map(({ year }) => year) };
  });
}

/** Every page of a blog. */
export function blogPages(blog: Blog): PageDefinition[] {
  const { title, description, posts, settings } = blog;
  const listed = posts.filter(({ isListed }) => isListed);
  return [
    ...listPages({ route: settings.route, title, description, posts: listed }, blog),
    ...archivePage(listed, blog),
    ...tagPages(blog),
    ...authorPages(listed, blog),
    // Posts come last. If a post's slug takes one of the routes above, the error then points at the post.
    ...listed.map((post, index) =>
      postPage(post, { newer: listed[index - 1], older: listed[index + 1] }, blog),
    ),
    ...posts.filter(({ isListed }) => !isListed).map((post) => postPage(post, {}, blog)),
  ];
}

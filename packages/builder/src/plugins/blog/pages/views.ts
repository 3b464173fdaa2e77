// The blog's data as the theme's layouts take it.
import { basename } from 'node:path';
import type { BlogAuthor, BlogPostLink, BlogPostSummary } from '@lectern/theme/blog/model';
import type { PageTools } from '../../../toolkit.ts';
import type { Blog } from '../loadBlog.ts';
import type { Author } from '../posts/Authors.ts';
import { readingTime } from '../posts/readingTime.ts';
import type { Post } from '../posts/readPost.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

function dayText(day: string, lang: string): string {
  // The archive groups by the year in `day`, so no other calendar is used.
  const format =
    formats.get(lang) ??
    new Intl.DateTimeFormat(lang, { dateStyle: 'long', timeZone: 'UTC', calendar: 'gregory' });
  formats.set(lang, format);
  return format.format(new Date(day));
}

export function postLink({ title, route, date, source }: Post, { site }: Blog): BlogPostLink {
  const [original] = site.locales;
  return {
    title,
    href: site.url(route),
    date: { iso: date.day, text: dayText(date.day, site.lang) },
    language:
      source.isUntranslated && original ? { code: original.lang, direction: original.direction } : undefined,
  };
}

function byline({ name, title, image, url, route }: Author, { site }: Blog, tools: PageTools): BlogAuthor {
  return {
    name,
    title,
    avatar: image && tools.image(image.value, image.place).src,
    href: route && site.url(route),
    url: url && tools.link(url.value, url.place),
  };
}

export const profile = (author: Author, blog: Blog, tools: PageTools): BlogAuthor => ({
  ...byline(author, blog, tools),
  description: author.description,
  socials: author.socials,
});

export function postSummary(post: Post, blog: Blog, tools: PageTools): BlogPostSummary {
  const { site, settings } = blog;
  const { frontMatter, body, placeOf } = post.source;
  const { image, draft, unlisted } = frontMatter;
  // Many posts show their image themselves, and need no cover.
  const hasCover = image !== undefined && !body.includes(basename(image));
  return {
    ...postLink(post, blog),
    description: frontMatter.description,
    readingTime: (settings.readingTime ?? settings.layout === 'blog') ? readingTime(body) : undefined,
    authors: post.authors.map((author) => byline(author, blog, tools)),
    tags: post.tags.map(({ label, route }) => ({ label, href: site.url(route) })),
    image: hasCover ? tools.image(image, placeOf('image')) : undefined,
    status: draft ? 'draft' : unlisted ? 'unlisted' : undefined,
  };
}

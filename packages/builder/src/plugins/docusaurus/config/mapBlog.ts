import { join, resolve } from 'node:path';
import type { BlogLabels } from '@lectern/theme/blog/model';
import { isFolder } from '../../../toolkit.ts';
import { blog, type BlogPlugin, type BlogOptions } from '../../index.ts';
import { translationsFolder } from '../paths.ts';
import { mapFolder, shownFolder } from './mapFolder.ts';
import type { Settings } from './Settings.ts';
import { readMessages } from './translations.ts';

/** Lectern's blog has no sidebar and no style sheet for feeds, and does not judge how posts are written. */
const NO_EFFECT =
  'blogSidebarCount blogSidebarTitle onInlineTags onInlineAuthors onUntruncatedBlogPosts'.split(' ');

/** The strings of Docusaurus's theme that mean the same as one of the blog's. */
const LABELS: Record<string, keyof BlogLabels> = {
  'theme.blog.archive.title': 'archive',
  'theme.blog.authorsList.pageTitle': 'authors',
  'theme.blog.paginator.newerEntries': 'newerPosts',
  'theme.blog.paginator.olderEntries': 'olderPosts',
  'theme.blog.post.paginator.newerPost': 'newerPost',
  'theme.blog.post.paginator.olderPost': 'olderPost',
  'theme.blog.post.readMore': 'readMore',
  'theme.tags.tagsPageTitle': 'tags',
};

export interface BlogUse {
  options: Settings;
  markdown: unknown;
}

async function mapLocale(root: string, code: string, id: string) {
  const path = translationsFolder(code, 'blog', id);
  const texts = new Map(await readMessages(join(root, path, 'options.json')));
  const messages = await readMessages(join(root, 'i18n', code, 'code.json'));
  const labels = messages.flatMap(([key, message]) =>
    Object.hasOwn(LABELS, key) ? [[LABELS[key], message]] : [],
  );
  return [
    code,
    {
      path,
      title: texts.get('title'),
      description: texts.get('description'),
      labels: Object.fromEntries(labels),
    },
  ];
}

function mapFeed(given: Settings, config: Settings): Record<string, unknown> | false {
  const type = given.ignore('xslt', 'language').isNull('type') ? [] : (given.get('type') ?? ['rss', 'atom']);
  const limit = given.isNull('limit') || given.get('limit') === false ? 'all' : given.get('limit');
  return {
    ...given.pick('title', 'description'),
    formats: type === 'all' ? ['rss', 'atom', 'json'] : [type].flat(),
    copyright: given.text('copyright') || undefined,
    limit,
    // Subscribers know each post by its old URL.
    idOf: (url: string) => (config.get('trailingSlash') === true ? url : url.replace(/\/$/, '')),
  };
}

/** The blog plugin for one instance of Docusaurus's, with the same URLs. Without its folder, there is none. */
export async function mapBlog(
  { options, markdown }: BlogUse,
  config: Settings,
  root: string,
  localeCodes: string[],
): Promise<BlogPlugin | undefined> {
  const path = options.ignore(...NO_EFFECT).text('path') ?? 'blog';
  if (!isFolder(resolve(root, path))) {
    options.ignore(...options.keys);
    return undefined;
  }
  const id = options.text('id') ?? 'default';
  const postsPerPage = options.get('postsPerPage');
  const mapped: Record<string, unknown> = {
    path,
    route: options.text('routeBasePath') ?? 'blog',
    title: options.get('blogTitle'),
    description: options.get('blogDescription'),
    postsPerPage: postsPerPage === 'ALL' ? 'all' : postsPerPage,
    order: options.get('sortPosts') === 'ascending' ? 'oldest' : 'newest',
    newerOnSameDate: 'first',
    readingTime: options.get('showReadingTime'),
    ...mapFolder(options, { describe: (page) => ({ blogDirPath: shownFolder(page), blogPath: page.path }) }),
    ...options.pick('truncateMarker'),
    // Docusaurus lets this file be missing.
    authorsFile: [options.get('authorsMapPath')].find((file) => file !== 'authors.yml'),
    authorPages: 'chosen',
    tagsFile: options.isNull('tags') ? false : options.get('tags'),
    routes: {
      page: options.get('pageBasePath'),
      tags: options.get('tagsBasePath'),
      authors: options.get('authorsBasePath'),
      archive: options.isNull('archiveBasePath') ? false : options.get('archiveBasePath'),
    },
    feed: mapFeed(options.part('feedOptions'), config),
    markdown,
    locales: Object.fromEntries(await Promise.all(localeCodes.map((code) => mapLocale(root, code, id)))),
  } satisfies Partial<Record<keyof BlogOptions, unknown>>;
  return blog(mapped);
}

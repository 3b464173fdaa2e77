import { join, relative, resolve } from 'node:path';
import { defaultBlogLabels, type BlogLabels } from '@lectern/theme/blog/model';
import { loadLabels, withPluralRules } from '@lectern/theme/languages';
import { pathFilter, type SiteHost } from '../../toolkit.ts';
import type { BlogSettings, FeedFormat } from './options.ts';
import { Authors } from './posts/Authors.ts';
import { datePost, oldestFirst, readPost, type Post } from './posts/readPost.ts';
import { readSideFile } from './posts/readSideFile.ts';
import { Tags } from './posts/Tags.ts';

const FEED_FILES = { rss: 'rss.xml', atom: 'atom.xml', json: 'feed.json' };
const POST_KEYS = ['date', 'authors', 'author'];

/** One blog in one locale. */
export interface Blog {
  site: SiteHost;
  settings: BlogSettings;
  title: string;
  description?: string;
  labels: BlogLabels;
  /** Only the labels that the site or its language replaces. The layouts have the defaults. */
  ownLabels: Partial<BlogLabels>;
  /** Newest first, the unlisted ones included. */
  posts: Post[];
  authors: Authors;
  tags: Tags;
  feeds: { format: FeedFormat; path: string }[];
}

function checkLocales({ locales }: BlogSettings, site: SiteHost): void {
  const codes = site.locales.map(({ code }) => code);
  for (const code of Object.keys(locales).filter((given) => !codes.includes(given))) {
    const advice = site.suggest(code, codes, `The site's locales are ${codes.join(', ')}.`);
    site.report({
      ...site.placeInConfig('plugins', code),
      message: `The blog names the locale "${code}", which does not exist. ${advice}`,
    });
  }
}

export async function loadBlog(settings: BlogSettings, site: SiteHost): Promise<Blog> {
  const { folder, route, feed, layout } = settings;
  checkLocales(settings, site);
  const local = settings.locales[site.locale.code] ?? {};
  const translations = resolve(
    site.root,
    local.path ?? join('i18n', site.locale.code, relative(site.root, folder)),
  );
  const ownLabels = {
    ...(await loadLabels(site.lang)).blog,
    ...withPluralRules({ ...settings.labels, ...local.labels }, site.lang),
  };
  const labels = { ...defaultBlogLabels, ...ownLabels };
  const folders = [translations, folder];
  const authors = new Authors(
    readSideFile('authors', settings.authorsFile, folders, site),
    settings,
    site,
    labels.email,
  );
  const tags = new Tags(readSideFile('tags', settings.tagsFile, folders, site), settings);

  const isPost = pathFilter(settings);
  const sources = site.readPages(folder, translations, POST_KEYS).filter(({ path }) => isPost(path));
  // Oldest first, so that a new post never takes the route of an older tag or author.
  const posts = sources
    .map((source) => datePost(source, site))
    .sort(oldestFirst(settings.newerOnSameDate))
    .map((dated) => readPost(dated, route, authors, tags))
    .reverse();

  const translate = (text: string) => site.translations.get(text) ?? text;
  const titleKey = layout === 'blog' ? 'blogTitle' : 'changelogTitle';
  const defaultTitle = site.translations.get(defaultBlogLabels[titleKey]) ?? labels[titleKey];
  return {
    site,
    settings,
    title: local.title ?? (settings.title === undefined ? defaultTitle : translate(settings.title)),
    description: local.description ?? (settings.description && translate(settings.description)),
    labels,
    ownLabels,
    posts,
    authors,
    tags,
    feeds: (feed ? feed.formats : []).map((format) => ({ format, path: route + FEED_FILES[format] })),
  };
}

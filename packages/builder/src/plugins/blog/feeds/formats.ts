// Written by hand: `feed` writes a tag such as "List<T>" as invalid XML, and `feedsmith` pads each URL with line breaks.
import { escapeHtml } from '../../../toolkit.ts';
import type { FeedFormat } from '../options.ts';

export interface FeedItem {
  id: string;
  url: string;
  title: string;
  summary?: string;
  html: string;
  image?: string;
  date: Date;
  authors: { name: string; url?: string }[];
  tags: string[];
}

export interface Feed {
  id: string;
  /** The URL of the blog's first page. */
  url: string;
  feedUrl: string;
  title: string;
  description: string;
  /** Atom needs an author for every entry. */
  owner: string;
  language: string;
  copyright?: string;
  items: FeedItem[];
}

/** XML has no way to write most control characters. */
const xml = (text: string) => escapeHtml(text.toWellFormed().replace(/[^\t\n\r -\ufffd]/g, ''));
const tag = (name: string, text: string | undefined, attributes = '') =>
  text ? `<${name}${attributes}>${xml(text)}</${name}>` : '';
const lines = (...parts: (string | string[])[]) => parts.flat().filter(Boolean).join('\n');
const DECLARATION = '<?xml version="1.0" encoding="utf-8"?>';

/** The date of the newest post, so that the same files always give the same feed. */
const updated = ({ items }: Feed) => items[0]?.date ?? new Date(0);

const rss = (feed: Feed) =>
  lines(
    DECLARATION,
    '<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:dc="http://purl.org/dc/elements/1.1/">',
    '<channel>',
    tag('title', feed.title),
    tag('link', feed.url),
    tag('description', feed.description),
    tag('language', feed.language),
    tag('copyright', feed.copyright),
    tag('lastBuildDate', updated(feed).toUTCString()),
    `<atom:link href="${xml(feed.feedUrl)}" rel="self" type="application/rss+xml"/>`,
    feed.items.map((item) =>
      lines(
        '<item>',
        tag('title', item.title),
        tag('link', item.url),
        tag('guid', item.id, item.id === item.url ? '' : ' isPermaLink="false"'),
        tag('pubDate', item.date.toUTCString()),
        // Feed readers treat this as HTML.
        tag('description', item.summary && escapeHtml(item.summary)),
        tag('content:encoded', item.html),
        item.authors.map(({ name }) => tag('dc:creator', name)),
        item.tags.map((name) => tag('category', name)),
        '</item>',
      ),
    ),
    '</channel>',
    '</rss>',
  );

const atom = (feed: Feed) =>
  lines(
    DECLARATION,
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${xml(feed.language)}">`,
    tag('id', feed.id),
    tag('title', feed.title),
    tag('subtitle', feed.description),
    tag('updated', updated(feed).toISOString()),
    tag('rights', feed.copyright),
    `<author>${tag('name', feed.owner)}</author>`,
    `<link rel="alternate" href="${xml(feed.url)}"/>`,
    `<link rel="self" href="${xml(feed.feedUrl)}"/>`,
    feed.items.map((item) =>
      lines(
        '<entry>',
        tag('id', item.id),
        tag('title', item.title),
        `<link href="${xml(item.url)}"/>`,
        tag('published', item.date.toISOString()),
        tag('updated', item.date.toISOString()),
        tag('summary', item.summary),
        tag('content', item.html, ' type="html"'),
        item.authors.map(({ name, url }) => `<author>${tag('name', name)}${tag('uri', url)}</author>`),
        item.tags.map((name) => `<category term="${xml(name)}"/>`),
        '</entry>',
      ),
    ),
    '</feed>',
  );

const json = ({ title, url, feedUrl, description, language, items }: Feed) =>
  JSON.stringify({
    version: 'https://jsonfeed.org/version/1.1',
    title,
    home_page_url: url,
    feed_url: feedUrl,
    description,
    language,
    items: items.map(({ html, date, ...item }) => ({
      ...item,
      content_html: html,
      date_published: date.toISOString(),
    })),
  });

export const FORMATS: Record<FeedFormat, (feed: Feed) => string> = { rss, atom, json };

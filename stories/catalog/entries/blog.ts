import { config, linkKeys, type Entries } from './entry.ts';

const plugin = (options = '') =>
  config(
    `url: 'https://acme.example',\nplugins: [blog(${options})]`,
    "import { blog } from '@lectern/builder/plugins';",
  );

const withPost = (frontMatter: string, body = 'Builds now keep their cache.') => ({
  ...plugin(),
  'blog/2025-03-18-faster-builds.md': `---\ntitle: Faster builds\n${frontMatter}---\n\n${body}`,
});

export const blog: Entries = {
  'Theme/Blog/BlogList': {
    purpose: "A page of posts, newest first: all of them, a tag's or an author's.",
    avoid: 'For short release notes that are read in full, use Changelog.',
    shape: 'page',
    states: ['default', 'one-author', 'one-tag', 'empty'],
    anatomy: {
      List: '.lectern-blog-list',
      Sections: '.lectern-blog-sections',
      'Feed button': '.lectern-blog-feed',
      Date: '.lectern-blog-dateline',
      "Post's title": '.lectern-blog-entry-title',
      Cover: '.lectern-blog-cover',
    },
    keys: linkKeys,
    files: withPost('', 'The list shows this part.\n\n<!-- truncate -->\n\nThe post shows this part too.'),
  },
  'Theme/Blog/BlogPost': {
    purpose: "A post's own page, with its date, authors and cover.",
    avoid: 'A post is dated and is not kept up to date. Write instructions as a docs page.',
    shape: 'page',
    states: ['default', 'title-and-date-only', 'long-with-many-authors', 'draft'],
    anatomy: {
      Post: '.lectern-blog-post',
      'Back link': '.lectern-blog-back',
      Date: '.lectern-blog-dateline',
      Title: '.lectern-page-header h1',
      Authors: '.lectern-blog-byline',
      Cover: '.lectern-blog-cover',
    },
    keys: linkKeys,
    files: withPost('description: Half the wait.\nauthors: Platform team\n'),
  },
  'Theme/Blog/Changelog': {
    purpose: 'Release notes in full, along a timeline. The date stays in view while its entry does.',
    avoid: 'For long articles, use a blog. The changes of an API can be worked out for you; see ChangeList.',
    shape: 'page',
    states: ['default', 'on-a-phone', 'empty', 'right-to-left'],
    anatomy: {
      Changelog: '.lectern-blog-changelog',
      Date: '.lectern-blog-dateline',
      'Kind of change': '.lectern-tags a',
      Title: '.lectern-blog-entry-title',
      Cover: '.lectern-blog-cover',
    },
    keys: linkKeys,
    files: {
      ...plugin("{ path: './changelog', layout: 'changelog' }"),
      'changelog/2025-03-18-cache.md':
        '---\ntitle: Builds keep their cache\ntags: [Improved]\n---\n\nThere is nothing to turn on.',
    },
  },
  'Theme/Blog/BlogArchive': {
    purpose: 'Every post of a blog, by year.',
    avoid: 'It shows only titles and dates, so do not make it the way into the blog.',
    shape: 'page',
    states: ['default', 'empty'],
    anatomy: {
      Archive: '.lectern-blog-archive',
      Year: '.lectern-blog-year h2',
      Post: '.lectern-blog-year a',
      Date: '.lectern-blog-year time',
    },
    keys: linkKeys,
    files: withPost(''),
  },
  'Theme/Blog/BlogAuthors': {
    purpose: 'Everyone who writes for a blog, with their number of posts.',
    avoid: 'It lists only authors, so it is not a page about the whole team.',
    shape: 'page',
    states: ['default', 'empty'],
    anatomy: {
      Page: '.lectern-blog-authors',
      Profile: '.lectern-blog-profile',
      Picture: '.lectern-blog-avatar',
      'Number of posts': '.lectern-blog-count',
      Links: '.lectern-blog-author-links',
    },
    keys: linkKeys,
    files: {
      ...withPost('authors: platform\n'),
      'blog/authors.yml': 'platform:\n  name: Platform team\n  title: Builds and deploys',
    },
  },
  'Theme/Blog/BlogTags': {
    purpose: 'Every tag of a blog, with its number of posts.',
    avoid: 'A tag with one post helps nobody. Keep to a few tags that several posts share.',
    shape: 'page',
    states: ['default', 'empty'],
    anatomy: {
      Page: '.lectern-blog-tags',
      Tag: '.lectern-blog-tag',
      'Number of posts': '.lectern-blog-count',
    },
    keys: linkKeys,
    files: withPost('tags: [releases]\n'),
  },
};

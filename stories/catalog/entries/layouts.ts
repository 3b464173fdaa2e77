import { config, linkKeys, markdown, type Entries } from './entry.ts';

const pageKeys = {
  Tab: 'First shows a link that skips to the content. Then it moves through the navbar, sidebar and page.',
  Enter: 'Follows a link.',
};

const withOverride = (code: string) => ({ ...config("theme: './theme.tsx'"), 'theme.tsx': code });

export const layouts: Entries = {
  'Theme/Layouts/Page': {
    purpose: 'The whole screen, for every kind of page. It shows how the parts fit together at each width.',
    avoid:
      'Do not restyle it to change one part. Each part has its own page here, with its tokens and class names.',
    shape: 'page',
    states: [
      'doc',
      'doc-on-a-laptop',
      'full-width',
      'tags',
      'old-version-with-announcement',
      'next-page-failed',
    ],
    anatomy: {
      Shell: '.lectern-layout',
      Navbar: '.lectern-navbar',
      Sidebar: '.lectern-sidebar',
      Article: '.lectern-article',
      'Table of contents': '.lectern-toc',
    },
    keys: pageKeys,
    files: markdown('---\ntitle: Domains\nfull_width: true\n---\n\nEvery Markdown file is a page.'),
  },
  'Theme/Layouts/Layout': {
    purpose: 'What surrounds every page: the announcement, navbar, sidebar and footer.',
    avoid: 'To change one of those parts, set it in the config or override that part alone.',
    shape: 'page',
    states: ['default', 'long-sidebar'],
    anatomy: {
      Shell: '.lectern-layout',
      Navbar: '.lectern-navbar',
      'Main area': '.lectern-main',
      Footer: '.lectern-footer',
    },
    keys: pageKeys,
    files: config("title: 'Acme Docs',\nfooter: { copyright: '© 2025 Acme' }"),
  },
  'Theme/Layouts/DocPage': {
    purpose: 'An article with its breadcrumbs, title, contents, tags and neighbours.',
    avoid: 'For a landing page, hide the title and take the full width, then start with a Hero.',
    shape: 'page',
    states: ['default', 'title-only', 'own-title'],
    anatomy: {
      Article: '.lectern-article',
      Breadcrumbs: '.lectern-breadcrumbs',
      'Title and lead': '.lectern-page-header',
      Body: '.lectern-article > .lectern-prose',
      'Table of contents': '.lectern-toc',
    },
    keys: linkKeys,
    files: markdown(
      '---\ntitle: Domains\ndescription: Serve an app under names of your own.\n---\n\n## Add a domain',
    ),
  },
  'Theme/Layouts/NotFound': {
    purpose: 'What an unknown address shows. It offers the nearest real pages and a search.',
    avoid: 'If a page has moved, add a redirect so that readers never get here.',
    shape: 'block',
    states: ['with-nearest-pages', 'default'],
    anatomy: {
      Page: '.lectern-not-found',
      Title: '.lectern-page-header',
      'Home button': '.lectern-button',
      'Nearest pages': '.lectern-cards',
    },
    keys: linkKeys,
    files: config("labels: { notFoundTitle: 'Nothing is here' }"),
  },
  'Theme/Layouts/CrashBoundary': {
    purpose: 'Takes the place of an article whose code has failed. The navbar and sidebar keep working.',
    avoid: 'Every page already has one. For a request that failed, use LoadFailure.',
    shape: 'block',
    states: ['crashed', 'tried-again'],
    anatomy: {
      Notice: '.lectern-error-page',
      Title: '.lectern-page-header',
      "Error's text": '.lectern-error-page pre',
      Button: '.lectern-button',
    },
    keys: { Tab: 'Moves to the button.', 'Enter or Space': 'Tries to show the page again.' },
    files: config("labels: { crashTitle: 'Something went wrong.' }"),
  },
  'Theme/Layouts/Wrong base URL': {
    isMechanics: true,
    purpose: 'Tells the owner that a site is served from another path than it was built for.',
    avoid:
      "Readers should never see it. It cannot follow the brand, because the site's styles have not loaded.",
    shape: 'block',
    states: ['default'],
    anatomy: { 'The page, with its notice': '#storybook-root iframe' },
    files: config("base: '/help/'"),
  },
  'Theme/Provider/LecternProvider': {
    isMechanics: true,
    purpose: 'Gives every component its site, words and overrides. It has no look of its own.',
    avoid: 'The builder adds it for you. Use it only to put the theme in a React app of your own.',
    shape: 'page',
    states: ['overrides', 'labels'],
    anatomy: { 'Page inside it': '.lectern-layout', 'Added by an override': '.lectern-badge' },
    files: withOverride('export default { overrides: { EditLink: () => null } };'),
  },
};

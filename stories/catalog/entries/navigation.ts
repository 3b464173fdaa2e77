import { config, linkKeys, markdown, menuKeys, type Entries } from './entry.ts';

const navbar = config(
  "navbar: {\n  items: [\n    { type: 'doc', docId: 'deploy', label: 'Guides' },\n    { type: 'dropdown', label: 'Help', items: [{ label: 'Deploy', to: '/deploy/' }] },\n    { label: 'Sign up', href: 'https://acme.example/join', position: 'right', variant: 'filled' },\n  ],\n}",
);

export const navigation: Entries = {
  'Theme/Features/Navbar': {
    purpose:
      'The bar on top of every page: the brand, the main sections and search. What does not fit moves into a menu.',
    avoid: 'Do not list single pages here; they belong in the sidebar. Keep to one filled button.',
    shape: 'wide',
    states: ['default', 'dropdown-open', 'always-dark', 'title-only', 'crowded', 'long-title-on-a-phone'],
    anatomy: {
      Bar: '.lectern-navbar',
      'Logo and name': '.lectern-navbar-brand',
      Link: '.lectern-navbar-item a',
      Dropdown: '.lectern-navbar-item button',
      Button: '.lectern-navbar .lectern-button',
      'Colour mode toggle': '.lectern-color-mode-toggle',
    },
    keys: { Tab: 'Moves to the next item.', ...menuKeys },
    files: navbar,
  },
  'Theme/Features/Navbar items': {
    purpose:
      'The ten types of item that the navbar can hold. Each is explained below, where you can edit it.',
    avoid:
      'Do not put a menu inside a menu. A version or language item needs a site that has versions or languages.',
    shape: 'wide',
    states: ['every-type', 'versions', 'locales', 'markup-in-a-dropdown', 'every-type-on-a-phone'],
    anatomyOf: 'versions',
    anatomy: {
      Item: '.lectern-navbar-item:has([aria-expanded="true"])',
      Menu: '.lectern-dropdown',
      Row: '[role="menuitem"]',
      'Current row': '[role="menuitem"][aria-current]',
    },
    types: {
      link: 'Leads to a page of the site with `to`, or to any address with `href`. A `variant` draws it as a button.',
      dropdown: 'Opens a menu of links. It is marked as current while one of its rows is.',
      doc: 'Leads to one docs page, in the version that the reader is in. It is current on every page of the same sidebar.',
      'doc-sidebar': 'Leads to the first page of a sidebar. Use one for each large section of the docs.',
      'docs-version': 'Names the version that the reader is in, and leads to its main page.',
      'docs-version-dropdown':
        'Switches to the same page in another version. With only one version, it is a link.',
      'locale-dropdown': 'Switches to the same page in another language.',
      search: 'Places the search and Ask AI buttons. Without this item, they come first on the right.',
      html: 'Shows markup of your own, such as a word or a small picture.',
      custom:
        'Shows a component that a developer registers in `navbarItemTypes`. Its type starts with `custom-`.',
    },
    keys: { Tab: 'Moves to the next item.', ...menuKeys },
    files: navbar,
  },
  'Theme/Features/Mobile menu': {
    purpose: 'A drawer that holds the sidebar and the navbar items in a window under 996 px.',
    avoid: 'You do not add or fill it. Change the navbar and the sidebar, and the drawer follows.',
    shape: 'dialog',
    states: ['docs-menu', 'back-to-main-menu', 'without-a-sidebar'],
    anatomy: {
      Drawer: '.lectern-mobile-menu',
      'Logo and name': '.lectern-mobile-menu .lectern-navbar-brand',
      'Close button': '.lectern-mobile-menu button[aria-label]',
      'Switch between the two menus': '.lectern-mobile-menu > button',
      'Current page': '.lectern-mobile-menu [aria-current="page"]',
    },
    keys: {
      'Enter or Space': 'Opens the drawer from the menu button.',
      Tab: 'Moves within the drawer, and never leaves it.',
      Escape: 'Closes it, and returns to the menu button.',
    },
    files: navbar,
  },
  'Theme/Features/Sidebar': {
    purpose: 'The tree of pages in a section. It marks the current page, and keeps it in view.',
    avoid: 'Avoid more than three levels. The headings of one page belong in the table of contents.',
    shape: 'small',
    states: [
      'default',
      'icons-and-badges',
      'with-badges',
      'deep-and-long',
      'part-of-a-long-list',
      'branch-failed',
    ],
    anatomy: {
      Sidebar: '.lectern-sidebar',
      'Group label': '[data-group] > span',
      Page: '[data-group] li > a',
      'Open category': '.lectern-sidebar [aria-expanded="true"]',
      'Current page': '[aria-current="page"]',
    },
    keys: {
      Tab: 'Moves to the next row.',
      Enter: 'Opens a page or a category.',
      Space: 'Opens or closes a category.',
    },
    files: {
      'sidebars.ts':
        "export default {\n  main: ['index', { type: 'category', label: 'Guides', items: ['deploy'] }],\n};",
    },
  },
  'Theme/Features/TableOfContents': {
    purpose:
      'Links to the headings of a page, with the current one marked. Under 1280 px it folds below the title.',
    avoid: 'It is left out for a page with fewer than two headings. Hide it on a landing page.',
    shape: 'small',
    states: ['default', 'disclosure', 'long-headings'],
    anatomy: {
      Column: '.lectern-toc',
      Title: '.lectern-toc > p',
      Section: '.lectern-toc a',
      Subsection: '.lectern-toc [data-depth] > a',
    },
    keys: { ...linkKeys, Space: 'Opens or closes the folded form.' },
    files: config('tableOfContents: { minLevel: 2, maxLevel: 3 }'),
  },
  'Theme/Features/Breadcrumbs': {
    purpose: 'The way from the home page to this one, above the title.',
    avoid: 'On a site with one level of pages, it says nothing new. Turn it off with `breadcrumbs: false`.',
    shape: 'block',
    states: ['default', 'long'],
    anatomy: {
      Trail: '.lectern-breadcrumbs',
      Link: '.lectern-breadcrumbs a',
      'Current page': '[aria-current="page"]',
    },
    keys: linkKeys,
    files: config('docs: { breadcrumbs: true }'),
  },
  'Theme/Features/Pagination': {
    purpose: 'Leads to the pages before and after this one, in the order of the sidebar.',
    avoid: 'Turn it off where pages have no reading order, with `null` in the front matter.',
    shape: 'block',
    states: ['default', 'first-page', 'last-page', 'long-title'],
    anatomy: {
      Pair: '.lectern-pagination',
      Previous: '[rel="prev"]',
      Next: '[rel="next"]',
      Direction: '[rel="prev"] > span',
    },
    keys: linkKeys,
    files: markdown('---\npagination_prev: null\npagination_next: deploy\n---\n\n# Install'),
  },
  'Theme/Features/Footer': {
    purpose: 'Ends every page with a logo, the copyright and links of second importance.',
    avoid: 'Do not make it the only way to an important page. Few readers scroll this far.',
    shape: 'wide',
    states: ['columns', 'flat', 'dark', 'copyright-only', 'on-a-phone'],
    anatomy: {
      Footer: '.lectern-footer',
      Logo: '.lectern-footer img',
      'Column title': '.lectern-footer h2',
      Link: '.lectern-footer li:last-child > a',
    },
    keys: linkKeys,
    files: config(
      "footer: {\n  links: [{ title: 'Docs', items: [{ label: 'Deploy', to: '/deploy/' }] }],\n  copyright: '© 2025 Acme',\n}",
    ),
  },
};

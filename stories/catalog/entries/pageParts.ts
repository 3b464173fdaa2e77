import { config, linkKeys, markdown, menuKeys, type Entries } from './entry.ts';

export const pageParts: Entries = {
  'Theme/Features/AnnouncementBar': {
    purpose:
      'One line of news above the navbar of every page. Once closed, it stays closed until its id changes.',
    avoid: 'For something that concerns one page, use an Admonition. Remove the bar when the news is old.',
    shape: 'wide',
    states: ['default', 'own-colours', 'own-background', 'not-closeable', 'long-on-a-phone'],
    anatomy: {
      Bar: '.lectern-announcement-bar',
      Message: '.lectern-announcement-bar > div',
      Link: '.lectern-announcement-bar a',
      'Close button': '.lectern-announcement-bar > button',
    },
    keys: {
      Tab: 'Moves to its links, then to the close button.',
      'Enter or Space': 'On the button, closes the bar and moves to the logo.',
    },
    files: config(
      "announcementBar: { id: 'v3', content: 'Version 3 is out. <a href=\"/deploy/\">Try it</a>.' }",
    ),
  },
  'Theme/Features/PageHeader': {
    purpose: "A page's title, and a sentence that says what the page is about.",
    avoid: 'Every docs page already has one, so do not add a second. For a landing page, use Hero.',
    shape: 'block',
    states: ['default', 'without-lead', 'long-title'],
    anatomy: {
      Header: '.lectern-page-header',
      Title: '.lectern-page-header > h1',
      Lead: '.lectern-page-header > p',
    },
    files: markdown(
      '---\ntitle: Domains\ndescription: Serve an app under names of your own.\nicon: globe\n---',
    ),
  },
  'Theme/Features/ColorModeToggle': {
    purpose: "Steps through the device's mode, light and dark. The choice is remembered.",
    avoid: 'If the brand has only one mode, remove it with `disableSwitch`.',
    shape: 'small',
    states: ['default', 'ignoring-the-system', 'dark-by-default'],
    anatomy: { Button: '.lectern-color-mode-toggle' },
    keys: { Tab: 'Moves to the button.', 'Enter or Space': 'Switches to the next mode.' },
    files: config("colorMode: { respectPrefersColorScheme: false, defaultMode: 'dark' }"),
  },
  'Theme/Features/CopyPage': {
    purpose: 'Copies the page as Markdown, or opens it in an assistant.',
    avoid: 'An assistant can read only a public site, so list none on a private one.',
    shape: 'block',
    states: ['default', 'menu', 'refused', 'on-a-phone'],
    anatomy: {
      Group: '.lectern-copy-page',
      'Copy button': '.lectern-copy-page > button',
      'Menu button': '.lectern-copy-page [aria-haspopup]',
    },
    keys: { Tab: 'Moves to the copy button, then to the menu button.', ...menuKeys },
    files: config("assistants: ['chatgpt', 'claude']"),
  },
  'Theme/Features/EditLink': {
    purpose: 'Leads from the end of a page to its source, so that a reader can correct it.',
    avoid: 'Leave it out if readers cannot open the repository. Use Feedback then.',
    shape: 'small',
    states: ['default', 'own-label'],
    anatomy: { Link: '.lectern-edit-link', Icon: '.lectern-edit-link > svg' },
    keys: { Tab: 'Moves to the link.', Enter: 'Opens the source in a new tab.' },
    files: config("docs: { editUrl: 'https://github.com/acme/docs/edit/main/' }"),
  },
  'Theme/Features/LastUpdated': {
    purpose: 'Says when a page last changed, and who changed it.',
    avoid: 'Leave it out where an old date would make a correct page look wrong.',
    shape: 'small',
    states: ['default', 'date-only', 'author-only'],
    anatomy: { Line: '.lectern-last-updated', Date: 'time' },
    files: {
      ...config('docs: { lastUpdate: { time: true, author: true } }'),
      ...markdown('---\nlast_update: { date: 2025-03-18, author: Docs team }\n---\n\n# Domains'),
    },
  },
  'Theme/Features/Feedback': {
    purpose: 'Asks whether a page was helpful, and then for a comment.',
    avoid:
      'Do not ask if nobody reads the answers. It is not a support form, since it takes no address for a reply.',
    shape: 'block',
    states: ['default', 'with-a-comment', 'answered', 'failed'],
    anatomyOf: 'answered',
    anatomy: {
      Section: '.lectern-feedback',
      Question: '.lectern-feedback-question > span',
      'Chosen answer': '.lectern-feedback-vote[aria-pressed="true"]',
      Status: '.lectern-feedback-status',
      Comment: '.lectern-feedback-form textarea',
    },
    keys: {
      Tab: 'Moves through Yes, No, the comment and its button.',
      'Enter or Space': 'Presses a button.',
    },
    files: config("feedback: { endpoint: 'https://acme.example/feedback' }"),
  },
  'Theme/Features/TagList': {
    purpose: 'The tags of a page. Each leads to the other pages that have it.',
    avoid: 'A tag is a link. For a status that leads nowhere, use Badge.',
    shape: 'block',
    states: ['default', 'with-counts'],
    anatomyOf: 'with-counts',
    anatomy: { List: '.lectern-tags', Tag: '.lectern-tags a', Count: '.lectern-tags li:last-child span' },
    keys: linkKeys,
    files: markdown('---\ntags: [cli, docker]\n---\n\n# Build an image'),
  },
  'Theme/Features/VersionBanner': {
    purpose: 'Warns that a page belongs to an old or unreleased version, and leads to the latest one.',
    avoid: 'It appears by itself on a site with versions. For one deprecated feature, use an Admonition.',
    shape: 'block',
    states: ['old-version', 'unreleased', 'asked-for-in-latest'],
    anatomy: { Banner: '.lectern-version-banner', Link: '.lectern-version-banner a' },
    keys: linkKeys,
    files: { 'versions.json': '["2.0"]', 'versioned_docs/version-2.0/index.md': '# Acme 2.0' },
  },
};

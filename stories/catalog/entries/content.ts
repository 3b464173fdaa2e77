import { disclosureKeys, imported, linkKeys, markdown, type Entries } from './entry.ts';

const codeKeys = {
  Tab: 'Moves to the code if it scrolls, then to the copy button.',
  'Left or Right': 'Scrolls long lines.',
  'Enter or Space': 'Copies the code.',
};

export const tabKeys = {
  Tab: 'Moves to the selected tab, then into its panel.',
  'Left or Right': 'Selects the tab on that side. After the last comes the first.',
  'Home or End': 'Selects the first or the last tab.',
};

export const content: Entries = {
  'Theme/Content/Admonition': {
    purpose: 'A callout for one thing that a reader must not miss. Its colour says how serious that is.',
    avoid:
      'Do not put two in a row, or a main step in one. For background that most readers skip, use Details.',
    shape: 'block',
    states: ['default', 'long-title', 'every-type', 'nested'],
    anatomy: {
      Box: '.lectern-admonition',
      Icon: '.lectern-admonition-title > svg',
      Title: '.lectern-admonition-title > span',
      Body: '.lectern-admonition-body',
    },
    files: markdown(':::tip[An optional title]\nThe types are note, info, tip, warning and danger.\n:::'),
  },
  'Theme/Content/Card': {
    purpose: 'A signpost to another page. A grid of them makes a home page or an index.',
    avoid: 'A card is not a box for ordinary text. For more than about twelve links, use a list.',
    shape: 'block',
    states: ['default', 'marks', 'grid'],
    anatomy: {
      Card: '.lectern-card',
      'Icon tile': '.lectern-card-icon',
      Title: '.lectern-card-title',
      Description: '.lectern-card-body',
    },
    keys: { Tab: 'Moves to the card. The whole card is one link.', Enter: 'Follows the link.' },
    files: markdown(
      '<Cards>\n  <Card title="Deploy an app" href="/deploy/" icon="rocket">\n    Push a repository and get a running app.\n  </Card>\n</Cards>',
    ),
  },
  'Theme/Content/CodeBlock': {
    purpose: 'Code or a terminal session that a reader can copy. It is highlighted when the site is built.',
    avoid: 'For a name within a sentence, use inline code. For files and folders, use FileTree.',
    shape: 'block',
    states: ['title-and-marked-lines', 'default', 'shell-session', 'line-numbers', 'diff', 'long-lines'],
    anatomy: {
      Block: '.lectern-code-block',
      Header: '.lectern-code-title',
      'Copy button': '.lectern-code-copy',
      Code: '.lectern-code',
    },
    keys: codeKeys,
    files: markdown(
      '```js title="server.js" {2} showLineNumbers\nconst port = 3000;\nserver.listen(port);\n```',
    ),
  },
  'Theme/Content/CodeBlock marks': {
    purpose:
      'Marks on lines and words of code: added, removed, wrong, doubtful or in focus. A long block can fold.',
    avoid:
      'Do not mix more than two kinds of mark in a block. For the output of `git diff`, use the `diff` language.',
    shape: 'block',
    states: ['changes', 'numbered-and-copied', 'focus', 'folded'],
    anatomy: {
      Block: '.lectern-code-block',
      'Removed line': '.lectern-line-removed',
      'Added line': '.lectern-line-added',
      'Wrong line': '.lectern-line-error',
      'Doubtful line': '.lectern-line-warning',
      'Marked word': '.lectern-code-word',
    },
    keys: {
      ...codeKeys,
      'Enter or Space': 'Copies the code without its removed lines, or unfolds the block.',
    },
    files: markdown('```python\nREGION = "us-east"  # [!code --]\nREGION = "eu-west"  # [!code ++]\n```'),
  },
  'Theme/Content/CodePanel': {
    purpose:
      'Code on a dark ground in both modes. It sets a sample apart on a home page or beside API fields.',
    avoid:
      'In the flow of an article, use a plain CodeBlock. To make all code dark, set `codeColors` in the config.',
    shape: 'block',
    states: ['default', 'with-tabs', 'a-long-line-scrolls'],
    anatomyOf: 'with-tabs',
    anatomy: {
      Panel: '.lectern-code-panel',
      Title: '.lectern-code-panel-title',
      Tab: '.lectern-tab',
      'Copy button': '.lectern-code-copy',
      Code: '.lectern-code',
    },
    keys: codeKeys,
    files: imported(
      'CodePanel',
      '<CodePanel title="Deploy">\n\n```sh\ngit push acme main\n```\n\n</CodePanel>',
    ),
  },
  'Theme/Content/Content': {
    isMechanics: true,
    purpose: 'Draws the body of a page from its compiled Markdown. It has no look of its own.',
    avoid:
      'An author never needs it, since the builder calls it. Use it only to show pages in a React app of your own.',
    shape: 'block',
    states: ['default', 'with-code'],
    anatomy: {
      'Prose around it': '.lectern-prose',
      Heading: '.lectern-heading',
      Paragraph: '.lectern-prose > p',
      Component: '.lectern-admonition',
    },
    keys: { Tab: 'Moves through the links and controls of the content, in reading order.' },
    files: markdown(
      '## Deploy\n\nA push to `main` starts a build.\n\n:::info\nEach branch gets a preview.\n:::',
    ),
  },
  'Theme/Content/Details': {
    purpose: 'Content that stays folded until it is wanted. Search and links still reach it.',
    avoid:
      'Do not fold a warning or a required step. For alternatives use Tabs, and for a series use Accordion.',
    shape: 'block',
    states: ['default', 'in-a-row', 'long-and-nested'],
    anatomyOf: 'long-and-nested',
    anatomy: { Box: 'details', Summary: 'summary', Content: 'details > p' },
    keys: disclosureKeys,
    files: markdown(
      '<Details summary="Why did my build time out?">\n  It ran for more than an hour.\n</Details>',
    ),
  },
  'Theme/Content/Heading': {
    purpose: 'Starts a section, and offers a link to it. Levels 2 and 3 appear in the table of contents.',
    avoid: 'Do not choose a level for its size, or skip one. The page already has its level 1, the title.',
    shape: 'block',
    states: ['default', 'long', 'every-level', 'without-an-anchor'],
    anatomy: {
      Heading: '.lectern-heading',
      Text: '.lectern-heading > span',
      'Link, shown on hover and focus': '.lectern-heading-anchor',
    },
    keys: { Tab: 'Shows the link, and moves to it.', Enter: 'Puts the section in the address.' },
    files: markdown('## Add a domain\n\n### Point your DNS {#dns}'),
  },
  'Theme/Content/Hero': {
    purpose: 'Opens a home page with a promise, the first actions and a sample.',
    avoid: 'Use one at most, and only on a landing page. Other pages get their title from PageHeader.',
    shape: 'wide',
    states: ['default', 'long-with-buttons-in-a-paragraph', 'title-only'],
    anatomy: {
      Hero: '.lectern-hero',
      Title: '.lectern-hero-title',
      Lead: '.lectern-hero-lead',
      Actions: '.lectern-hero-actions',
      Aside: '.lectern-hero-aside',
    },
    keys: { Tab: 'Moves through the buttons, then the aside.', Enter: 'Follows a button.' },
    files: markdown(
      '---\nhide_title: true\nfull_width: true\n---\n\n<Hero title="Push code. We run it." lead="Deploy from a repository.">\n  <Button href="/deploy/">Get started</Button>\n  <CodeBlock title="Terminal">git push acme main</CodeBlock>\n</Hero>',
    ),
  },
  'Theme/Content/Image': {
    purpose: 'A picture, with an optional second one for dark mode. It loads when it comes into view.',
    avoid: 'For a caption, a frame or zoom, use Figure. Do not show code or a table as a picture.',
    shape: 'block',
    states: ['default', 'in-each-mode', 'wider-than-the-column'],
    anatomy: { Picture: '.lectern-image' },
    files: markdown('<Image src="./flow.svg" srcDark="./flow-dark.svg" alt="The path of a request" />'),
  },
  'Theme/Content/Prose': {
    purpose: 'The type and spacing of ordinary text: headings, paragraphs, lists, quotations and links.',
    avoid: 'Do not put navigation or forms in it. A Markdown page is already inside one.',
    shape: 'block',
    states: ['default', 'lists-and-footnotes', 'plain-html', 'narrow'],
    anatomy: {
      Column: '.lectern-prose',
      Section: 'h2',
      Paragraph: 'h2 + p',
      Link: '.lectern-prose a',
      'Inline code': '.lectern-prose code',
      List: '.lectern-prose ul',
      Quotation: 'blockquote',
    },
    keys: linkKeys,
    files: markdown(
      '## Custom domains\n\nPoint a `CNAME` record at us, then [deploy](/deploy/).\n\n- A list\n- of **two** items\n\n> A quotation.',
    ),
  },
  'Theme/Content/Steps': {
    purpose: 'A procedure whose order matters. A step may hold any content.',
    avoid: 'For two short steps, use a plain numbered list. For items in no order, use bullets.',
    shape: 'block',
    states: ['default', 'continued', 'with-blocks'],
    anatomy: { Procedure: '.lectern-steps', 'Step, with its number and line': '.lectern-steps li' },
    files: markdown('<Steps>\n\n1. Create an app.\n2. Push your code.\n\n</Steps>'),
  },
  'Theme/Content/Table': {
    purpose:
      'Values to compare or look up. A wide table scrolls sideways, and fades at the edge that hides more.',
    avoid: 'Do not use it for layout, or for cells of several paragraphs. Use headings or a list then.',
    shape: 'block',
    states: ['default', 'wide', 'no-rows'],
    anatomy: {
      'Scrolling area': '.lectern-table',
      'Header cell': '.lectern-table th:nth-child(2)',
      Cell: '.lectern-table td:nth-child(2)',
      Row: '.lectern-table tbody tr:last-child',
    },
    keys: { Tab: 'Moves to the table, if it scrolls.', 'Left or Right': 'Scrolls it.' },
    files: markdown('| Flag | Default |\n| --- | ---: |\n| `--memory` | 1,024 |'),
  },
  'Theme/Content/Tabs': {
    purpose: 'Alternatives of which a reader needs one, such as a command for each package manager.',
    avoid: 'Do not use tabs for steps, or for things that a reader has to compare. Use Steps or a table.',
    shape: 'block',
    states: ['default', 'code-only', 'with-icons', 'many'],
    anatomy: {
      Tabs: '.lectern-tabs',
      'Tab list': '.lectern-tab-list',
      Tab: '.lectern-tab',
      'Selected tab': '.lectern-tab[aria-selected="true"]',
      Panel: '.lectern-tab-panel',
    },
    keys: tabKeys,
    files: markdown(
      '<Tabs groupId="os">\n  <TabItem value="mac" label="macOS">Use Homebrew.</TabItem>\n  <TabItem value="linux" label="Linux">Use the install script.</TabItem>\n</Tabs>',
    ),
  },
};

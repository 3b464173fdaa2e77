import { disclosureKeys, linkKeys, markdown, type Entries } from './entry.ts';

export const extras: Entries = {
  'Theme/Content/Accordion': {
    purpose: 'Several folded sections in one box, such as common questions.',
    avoid: 'For one section, use Details. If readers need most of the sections, use headings.',
    shape: 'block',
    states: ['default', 'one-at-a-time'],
    anatomy: {
      Box: '.lectern-accordion',
      Summary: 'summary',
      'Open content': 'details[open] > p',
      'Closed section': 'details:not([open])',
    },
    keys: disclosureKeys,
    files: markdown(
      '<Accordion single>\n  <Details summary="Can I roll back?">Yes.</Details>\n  <Details summary="Where are my logs?">On the Logs tab.</Details>\n</Accordion>',
    ),
  },
  'Theme/Content/Figure': {
    purpose: 'A picture or diagram in a frame, with a caption. A click shows it across the window.',
    avoid: 'For an icon or a small picture in a sentence, use Image.',
    shape: 'block',
    states: ['default', 'without-zoom', 'only-zoom'],
    anatomy: {
      Figure: '.lectern-figure',
      Frame: '.lectern-figure-frame',
      Picture: '.lectern-image',
      'Zoom button': '.lectern-zoom-open',
      Caption: '.lectern-figure-caption',
    },
    keys: {
      Tab: 'Moves to the zoom button.',
      'Enter or Space': 'Enlarges the picture.',
      Escape: 'Closes it, and returns to the button.',
    },
    files: markdown(
      '<Figure caption="A request passes through the router.">\n\n![The path of a request](./flow.svg)\n\n</Figure>',
    ),
  },
  'Theme/Content/FileTree': {
    purpose: 'The files and folders of a project, with short comments.',
    avoid: 'For one path, use inline code. It is not a menu, so do not use it for navigation.',
    shape: 'block',
    states: ['default', 'folder-closed'],
    anatomy: {
      Tree: '.lectern-file-tree',
      Folder: '.lectern-file-tree-row',
      'Marked file': 'mark.lectern-file-tree-name',
      Comment: '.lectern-file-tree-comment',
    },
    keys: { Tab: 'Moves to the next folder or link.', 'Enter or Space': 'Opens or closes a folder.' },
    files: markdown(
      '<FileTree>\n\n- src/\n  - **main.py** The app starts here.\n  - ...\n- Dockerfile\n\n</FileTree>',
    ),
  },
  'Theme/Content/Kbd': {
    purpose:
      'A key or a shortcut that the reader presses. The key Mod reads Cmd on Apple devices, and Ctrl elsewhere.',
    avoid: 'For text that the reader types, use inline code. For the name of a button, use bold.',
    shape: 'small',
    states: ['default'],
    anatomy: { Shortcut: '.lectern-kbd', Key: '.lectern-kbd > kbd' },
    files: markdown('Press <Kbd>Mod+K</Kbd> to search.'),
  },
  'Theme/Content/Term': {
    purpose: 'A word whose definition shows on hover, focus or a tap.',
    avoid:
      'Keep links and required facts out of the definition. For more than two sentences, link to a page.',
    shape: 'block',
    states: ['default', 'focused'],
    anatomyOf: 'focused',
    anatomy: { Term: '.lectern-term', Definition: '.lectern-term-definition > span' },
    keys: { Tab: 'Moves to the word, and shows its definition.', Escape: 'Hides the definition.' },
    files: markdown('Each <Term definition="One running copy of an app.">replica</Term> has its own log.'),
  },
  'Theme/Content/Video': {
    purpose: 'A video from a file or a host. Nothing is requested from the host until the reader plays it.',
    avoid: 'Do not make a video the only source of a procedure: it cannot be searched or copied.',
    shape: 'block',
    states: ['default', 'with-a-poster-and-a-long-title'],
    anatomy: {
      Frame: '.lectern-video',
      'Cover, with the play mark': '.lectern-video-cover',
      Title: '.lectern-video-title',
    },
    keys: { Tab: 'Moves to the cover.', Enter: 'Loads the player, and moves into it.' },
    files: markdown(
      '<Video src="https://youtu.be/your-video-id" title="Deploy your first app" poster="./flow.svg" />',
    ),
  },
  'Builder/Page components': {
    purpose:
      'Lists that the builder fills: a card for each page of a category, or the headings of this page.',
    avoid:
      'To choose the pages and their words yourself, use Cards. Most pages already have a table of contents.',
    shape: 'block',
    states: ['cards-of-a-category', 'contents-in-the-page', 'image-for-each-mode'],
    anatomy: {
      Grid: '.lectern-cards',
      "Page's title": '.lectern-card-title',
      "Page's description": '.lectern-card-body',
    },
    keys: linkKeys,
    files: markdown('<TOCInline />\n\n## In this section\n\n<DocCardList />'),
  },
};

export const contentLabels = {
  copyCode: 'Copy code',
  codeCopied: 'Copied',
  copyFailed: 'Could not copy. The code is selected: copy it with your keyboard or menu.',
  headingAnchor: 'Link to this section',
  table: 'Table',
  details: 'Details',
  admonitionNote: 'Note',
  admonitionInfo: 'Info',
  admonitionTip: 'Tip',
  admonitionWarning: 'Warning',
  admonitionDanger: 'Danger',
};

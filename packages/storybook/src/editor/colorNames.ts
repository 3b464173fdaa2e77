import type { Palette } from '@lectern/theme/design';

/** The colour tokens, in a designer's words. */
export const tokenNames: Record<keyof Palette, string> = {
  canvas: 'Page',
  surface: 'Surface',
  raised: 'Menus',
  fill: 'Hover fill',
  border: 'Hairline',
  borderControl: 'Input edge',
  heading: 'Heading',
  text: 'Text',
  muted: 'Muted text',
  accent: 'Accent',
  accentSoft: 'Accent tint',
  accentHover: 'Accent hover',
  onAccent: 'Button text',
  info: 'Info',
  infoSoft: 'Info tint',
  success: 'Success',
  successSoft: 'Success tint',
  warning: 'Warning',
  warningSoft: 'Warning tint',
  danger: 'Danger',
  dangerSoft: 'Danger tint',
  special: 'Special',
  specialSoft: 'Special tint',
};

export const codeNames = {
  text: 'Code text',
  keyword: 'Keyword',
  string: 'String',
  number: 'Number',
  function: 'Function',
  comment: 'Comment',
};

const inReports: Record<string, string> = {
  ...tokenNames,
  ...Object.fromEntries(
    Object.entries({ ...tokenNames, ...codeNames }).map(([key, name]) => [`code.${key}`, name]),
  ),
  'code.surface': 'Code background',
};

/** The words for a name in a contrast report, such as `code.keyword`. */
export const colorName = (name: string) => inReports[name] ?? name;

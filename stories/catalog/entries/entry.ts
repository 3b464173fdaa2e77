/** How much room a component needs: a few words, a column, the window's width, a dialog's box or a whole window. */
export type Shape = 'small' | 'block' | 'wide' | 'dialog' | 'page';

/** What a component's Docs page says. Stories are named by the end of their id, such as `every-type`. */
export interface Entry {
  /** What it is for. */
  purpose: string;
  /** When not to use it, and what to use instead. */
  avoid: string;
  shape: Shape;
  /** It has no look to decide on. Its stories have the tag `mechanics`, and the gallery leaves it out. */
  isMechanics?: true;
  /** The stories to show side by side. The first is also the preview, and the picture in the gallery. */
  states: [string, ...string[]];
  /** A selector for each labelled part. The first holds the others, and its styles give the tokens. */
  anatomy: Record<string, string>;
  /** The story that has all those parts. The preview by default. */
  anatomyOf?: string;
  /** What each key does. A component with none takes no focus. */
  keys?: Record<string, string>;
  /** The files that produce it, by their path in a site. */
  files: Record<string, string>;
  /** Stories that are each a type of their own, with a description, controls and config. */
  types?: Record<string, string>;
}

/** By the title of the stories. */
export type Entries = Record<string, Entry>;

export const markdown = (code: string) => ({ 'docs/page.mdx': code });

export const config = (settings: string, imports = '') => ({
  'lectern.config.ts': `${imports && `${imports}\n\n`}export default {\n${settings.replace(/^/gm, '  ')},\n};`,
});

/** A component that a page has to import. */
export const imported = (names: string, code: string, from = '@lectern/theme') =>
  markdown(`import { ${names} } from '${from}';\n\n${code}`);

export const linkKeys = { Tab: 'Moves to the next link.', Enter: 'Follows the link.' };

export const disclosureKeys = { Tab: 'Moves to the summary line.', 'Enter or Space': 'Opens or closes it.' };

export const menuKeys = {
  'Enter, Space or Down': 'Opens a menu on its first row.',
  'Up or Down': 'Moves between the rows of a menu.',
  Escape: 'Closes the menu, and returns to its button.',
};

import { contentComponentNames } from '@lectern/theme/model';

/**
 * The components that a page can use without an import. The four named here are not the theme's: the compiler replaces
 * them, and code imports them from `CLIENT_ENTRY`.
 */
export const BUILT_INS: ReadonlySet<string> = new Set([
  ...contentComponentNames,
  'DocCardList',
  'Head',
  'TOCInline',
  'ThemedImage',
]);

export const CLIENT_ENTRY = '@lectern/builder/client';
/** The module that passes a page's headings and category on to the code in it. */
export const PAGE_LISTS = 'lectern:page-lists';

/** The line that gives code a built-in component. */
export function builtInImport(name: string, localName = name): string {
  const isThemes = contentComponentNames.some((known) => known === name);
  return `import { ${name} as ${localName} } from '${isThemes ? '@lectern/theme' : CLIENT_ENTRY}';`;
}

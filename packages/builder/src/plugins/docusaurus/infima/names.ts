/** The class of the element around a site's own React page. */
export const OWN_PAGE = 'lectern-own-page';

const VARIABLE = /(?<=var\(\s*)--ifm-[\w-]+/g;
/** The classes that add to any element, and so suit Lectern's look too. */
const HELPER_CLASS =
  /\b(?:(?:margin|padding)(?:-[a-z]+)?--[a-z]+|(?:text|shadow)--[a-z-]+|card__[a-z]+|avatar(?:__|--)[\w-]+|clean-(?:btn|list))\b|\bavatar(?=["'\s{]|$)/g;

export const variablesIn = (text: string): string[] => text.match(VARIABLE) ?? [];
export const helperClassesIn = (text: string): string[] => text.match(HELPER_CLASS) ?? [];

/** The variables and helper classes of Infima that a page, a script or a style sheet names. */
export const infimaNamesIn = (text: string) => [...variablesIn(text), ...helperClassesIn(text)];

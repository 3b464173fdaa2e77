/**
 * Below this width, in px, the sidebar becomes a drawer.
 * @internal
 */
export const DESKTOP_WIDTH = 996;

/**
 * From this width, in px, the table of contents has a column of its own.
 * @internal
 */
export const WIDE_WIDTH = 1280;

/**
 * How far below the top of the window an anchor lands, in px: the navbar's height and a small gap.
 * @internal
 */
export const SCROLL_OFFSET = 66;

/**
 * The id of `<main>`, where the skip link and a navigation put the focus.
 * @internal
 */
export const MAIN_ID = 'lectern-main';

/**
 * The id of the sidebar, where the menu button leads without JavaScript.
 * @internal
 */
export const SIDEBAR_ID = 'lectern-sidebar';

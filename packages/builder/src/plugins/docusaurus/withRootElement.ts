import { PAGE_BODY } from './pageBody.ts';

/**
 * Sites find the page by this id in their scripts and selectors. The element has no box, because a site's padding or
 * height for it was meant for Docusaurus's layout.
 */
const ROOT = '<div id="__docusaurus" style="display:contents">';

/** Puts the content of a page's body inside the element that Docusaurus has there. */
export const withRootElement = (html: string): string =>
  html.replace(PAGE_BODY, `</head>$1${ROOT}$2</div></body>`);

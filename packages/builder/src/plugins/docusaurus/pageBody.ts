/** In a page's HTML, the body's opening tag and its content. The HTML of a redirect does not match. */
export const PAGE_BODY = /<\/head>(<body[^>]*>)(<div id=[^]*)<\/body>/;

/** Text for a line of the theme's `CodeBlock`, which takes HTML. */
export const escapeHtml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The code blocks that a site's code colours apply to. One that has no background of its own keeps the page's. */
export const COLORED_CODE = '.lectern-code-block:where(:not(.lectern-page-colors))';

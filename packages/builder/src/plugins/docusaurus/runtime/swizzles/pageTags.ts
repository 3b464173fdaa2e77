const RENAMED: Record<string, string> = {
  img: 'Image',
  table: 'Table',
  details: 'Details',
  admonition: 'Admonition',
};

/** What a compiled page calls the element that has this key in `MDXComponents`. */
export const pageTagOf = (key: string) => (/^h\d$/.test(key) ? 'Heading' : (RENAMED[key] ?? key));

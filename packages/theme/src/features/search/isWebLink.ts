/** Whether a link from a model or an index is a path or a web address, and so cannot run code. */
export const isWebLink = (href: string) => /^(\/|https?:\/\/)/i.test(href);

export { blog, type BlogPlugin } from './blog/index.ts';
export type { BlogListing } from './blog/listPosts.ts';
export type { BlogOptions } from './blog/options.ts';

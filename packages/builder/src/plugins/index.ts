export { blog } from './blog/index.ts';
export type { BlogOptions } from './blog/options.ts';

import type { BlogPostLink } from '../model/index.ts';

/** The attributes for a post's own words. */
export const languageOf = ({ language }: BlogPostLink) => ({
  lang: language?.code,
  dir: language?.direction,
});

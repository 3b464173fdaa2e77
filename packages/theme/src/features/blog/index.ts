export { BlogArchive, type BlogArchiveProps } from './layouts/BlogArchive.tsx';
export { BlogAuthors, type BlogAuthorsProps } from './layouts/BlogAuthors.tsx';
export { BlogEntry, type BlogEntryProps } from './layouts/BlogEntry.tsx';
export { BlogList, type BlogListProps } from './layouts/BlogList.tsx';
export { BlogPost, type BlogPostProps } from './layouts/BlogPost.tsx';
export { BlogTags, type BlogTagsProps } from './layouts/BlogTags.tsx';
export { Changelog, type ChangelogProps } from './layouts/Changelog.tsx';
export { ChangelogEntry, type ChangelogEntryProps } from './layouts/ChangelogEntry.tsx';
export {
  defaultBlogLabels,
  type BlogAuthor,
  type BlogAuthorSummary,
  type BlogDate,
  type BlogImage,
  type BlogInfo,
  type BlogLabels,
  type BlogListData,
  type BlogNeighbours,
  type BlogPostData,
  type BlogPostLink,
  type BlogPostSummary,
  type BlogTagSummary,
  type BlogYear,
} from './model/index.ts';

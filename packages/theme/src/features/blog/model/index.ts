export type {
  BlogAuthor,
  BlogAuthorSummary,
  BlogDate,
  BlogImage,
  BlogInfo,
  BlogListData,
  BlogNeighbours,
  BlogPostData,
  BlogPostLink,
  BlogPostSummary,
  BlogTagSummary,
  BlogYear,
} from './data.ts';
export { defaultBlogLabels, type BlogLabels } from './labels.ts';

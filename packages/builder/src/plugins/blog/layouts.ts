// The module of the blog's pages. Only they load it, and so its styles.
import '@lectern/theme/blog.css';

export {
  BlogArchive,
  BlogAuthors,
  BlogEntry,
  BlogList,
  BlogPost,
  BlogTags,
  Changelog,
  ChangelogEntry,
} from '@lectern/theme/blog';

import type { BuiltPage } from '../builds/Build.ts';

/** The names of layouts, by the class that marks each in a page's content. */
const LISTS = {
  'blog-list': 'List of posts',
  'blog-changelog': 'Changelog',
  'blog-archive': 'Archive of posts',
  'blog-authors': 'List of authors',
  'blog-tags': 'Tags of a blog',
  'tags-page': 'List of tags',
  'tag-page': 'Page of a tag',
};
const OTHERS = { 'blog-post': 'Post', 'search-page': 'Search page', 'api-operation': 'API page' };

const named = (main: string, names: Record<string, string>) =>
  Object.entries(names).find(([name]) => main.includes(`class="lectern-${name}`))?.[1];

/** Whether a page only lists others, such as the posts of a blog. */
export const isList = (main: string) => named(main, LISTS) !== undefined;

/** The name of a page's layout. A file from `static/` has none. */
export function layoutOf({ route, data }: BuiltPage, main: string): string | undefined {
  if (!data) return undefined;
  if (route === '/') return 'Home page';
  const name = named(main, LISTS) ?? named(main, OTHERS);
  if (name) return name;
  if (data.hasOwnLayout) return 'Page with its own layout';
  if (!data.sidebar) return 'Page without a sidebar';
  return data.fullWidth ? 'Wide page' : 'Docs page';
}

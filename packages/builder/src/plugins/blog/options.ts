import { basename, resolve } from 'node:path';
import { defaultBlogLabels, type BlogLabels } from '@lectern/theme/blog/model';
import {
  folderOptionsShape,
  isFolder,
  isPlainPath,
  labelsSchema,
  oneOf,
  withSlashes,
  z,
  type ConfigTools,
  type FolderOptions,
  type MarkdownConfig,
} from '../../toolkit.ts';

export type FeedFormat = 'rss' | 'atom' | 'json';

export interface BlogOptions extends FolderOptions {
  /** The folder of posts, from the site's folder. `blog` by default. */
  path?: string;
  /** Where the list of posts is served. The folder's name by default. */
  route?: string;
  /** "Blog" or "Changelog" by default. */
  title?: string;
  description?: string;
  /** `changelog` shows whole entries along a timeline. `blog`, the default, shows excerpts. */
  layout?: 'blog' | 'changelog';
  /** 10 by default. */
  postsPerPage?: number | 'all';
  /** What the lists start with. `newest` by default. */
  order?: 'newest' | 'oldest';
  /** Of two posts with one date, the newer is that whose file name comes `last`, by default, or `first`. */
  newerOnSameDate?: 'first' | 'last';
  /** Whether posts show their reading time. Those of a blog do by default. */
  readingTime?: boolean;
  /** The file of authors, from the folder. `authors.yml` by default. */
  authorsFile?: string;
  /** With `chosen`, only an author who has `page` in the file of authors gets a page. `all` by default. */
  authorPages?: 'all' | 'chosen';
  /** The file that describes tags, from the folder. `tags.yml` by default. */
  tagsFile?: string | false;
  /** What the comment that ends an excerpt must match. */
  truncateMarker?: RegExp;
  /** The paths of the other pages, below `route`. */
  routes?: { page?: string; tags?: string; authors?: string; archive?: string | false };
  feed?:
    | false
    | {
        /** All three by default. */
        formats?: FeedFormat[];
        title?: string;
        description?: string;
        copyright?: string;
        /** How many posts a feed holds. 20 by default. */
        limit?: number | 'all';
        /** Gives a post's id from its URL. Keep the ids of an older feed, or subscribers see every post as new. */
        idOf?: (url: string) => string;
      };
  /** Used for posts in place of the config's `markdown`. */
  markdown?: MarkdownConfig;
  /** Replacements for any of the blog's strings. */
  labels?: Partial<BlogLabels>;
  /** What differs in a locale, by its code. `path` is its folder of translations. */
  locales?: Record<string, Pick<BlogOptions, 'path' | 'title' | 'description' | 'labels'>>;
}

const text = z.string().optional();
const route = z
  .string()
  .refine(isPlainPath, 'must be a plain path, such as "/blog/".')
  .transform(withSlashes);
const count = oneOf<number>((value) =>
  typeof value === 'string' ? z.literal('all').transform(() => Infinity) : z.int().min(1),
);
const orOff = <Output>(schema: z.ZodType<Output>) =>
  oneOf<Output | false>((value) => (value === false ? z.literal(false) : schema));
const labels = labelsSchema(defaultBlogLabels).optional();

const feed = z.strictObject({
  formats: z.array(z.enum(['rss', 'atom', 'json'])).default(['rss', 'atom', 'json']),
  title: text,
  description: text,
  copyright: text,
  limit: count.default(20),
  idOf: z
    .custom<(url: string) => string>((value) => typeof value === 'function', 'must be a function.')
    .optional(),
});

const schema = z.strictObject({
  path: z.string().default('blog'),
  route: route.optional(),
  title: text,
  description: text,
  layout: z.enum(['blog', 'changelog']).default('blog'),
  postsPerPage: count.default(10),
  order: z.enum(['newest', 'oldest']).default('newest'),
  newerOnSameDate: z.enum(['first', 'last']).default('last'),
  readingTime: z.boolean().optional(),
  ...folderOptionsShape,
  authorsFile: text,
  authorPages: z.enum(['all', 'chosen']).default('all'),
  tagsFile: orOff(z.string()).optional(),
  truncateMarker: z.instanceof(RegExp).default(/^(<!--\s*truncate\s*-->|\{\s*\/\*\s*truncate\s*\*\/\s*\})/i),
  routes: z
    .strictObject({
      page: route.default('/page/'),
      tags: route.default('/tags/'),
      authors: route.default('/authors/'),
      archive: orOff(route).default('/archive/'),
    })
    .prefault({}),
  feed: orOff(feed).prefault({}),
  markdown: z.custom<MarkdownConfig>((value) => typeof value === 'object', 'must be an object.').optional(),
  labels,
  locales: z
    .record(z.string(), z.strictObject({ path: text, title: text, description: text, labels }))
    .default({}),
} satisfies Record<keyof BlogOptions, z.ZodType>);

export type BlogSettings = Omit<z.output<typeof schema>, 'route'> & { route: string; folder: string };

/** The options with their defaults, or nothing once their faults are reported. */
export function checkOptions(options: BlogOptions, tools: ConfigTools): BlogSettings | undefined {
  const checked = tools.check(z.object({ blog: schema }), { blog: options }, 'The blog')?.blog;
  if (!checked) return undefined;
  const folder = resolve(tools.root, checked.path);
  if (isFolder(folder)) return { ...checked, folder, route: checked.route ?? withSlashes(basename(folder)) };
  tools.report({
    ...tools.placeInConfig('plugins', checked.path),
    message: `The blog's folder "${checked.path}" does not exist. Create it, or set "path" to its path, relative to the config file.`,
  });
  return undefined;
}

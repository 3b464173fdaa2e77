import type { CodeTheme } from '@lectern/theme/design';
import type { DocsVersion, Labels } from '@lectern/theme/model';
import type { Pluggable } from 'unified';
import type { FolderOptions } from './folderOptions.ts';
import type { SidebarGenerator } from './sidebars.ts';

export interface Variables {
  [name: string]: string | number | Variables;
}

/** The options of a docs area that are the same for each of its versions. */
export interface AreaOptions extends FolderOptions {
  /** Makes the items wherever a sidebar follows a folder. */
  generateSidebar?: SidebarGenerator;
  /** For the sidebar categories that do not say. Both are `true` by default. */
  collapsible?: boolean;
  collapsed?: boolean;
  /** `false` hides the breadcrumbs. */
  breadcrumbs?: boolean;
  /** The file that describes tags, from the folder. `tags.yml` by default. */
  tagsFile?: string | false;
  /** Where the tag pages are served, below each version's route. */
  tagsRoute?: string;
}

export interface VersionConfig extends Pick<DocsVersion, 'banner'> {
  /** Its name for readers. */
  label?: string;
  /** Its path below the area's route. */
  path?: string;
  /** Keeps its pages out of search engines and the sitemap. */
  noIndex?: boolean;
}

export interface PagesConfig extends FolderOptions {
  path: string;
  /** Where the pages are served. `/` by default. */
  route?: string;
}

export interface MagicComment {
  /** The class that the lines get. Without one, they are marked as `highlight-next-line` marks them. */
  className?: string;
  /** The comment that marks the next line. */
  line?: string;
  /** The comments that go around several lines. */
  block?: { start: string; end: string };
}

export interface CodeConfig {
  /** A Prism theme, whose colours code blocks get. */
  theme?: CodeTheme;
  /** The same for dark mode. `theme` by default. */
  darkTheme?: CodeTheme;
  /** More comments that mark lines of code, and are not shown. */
  magicComments?: MagicComment[];
  /** The language of a code block that names none. */
  defaultLanguage?: string;
  /** Folds each code block that has more lines than this. */
  foldAfter?: number;
}

export interface DocsAreaConfig extends AreaOptions {
  /** What navbar items call this area. `default` for the first area, else the name of its folder. */
  id?: string;
  /** The folder of pages. `docs` if that exists, else the site's own folder. */
  path?: string;
  /** Where the pages are served. `/` for the first area, else `/<id>/`. */
  route?: string;
  /** The sidebars file. Without one, or with `false`, the sidebar follows the folders. `null` means no sidebar. */
  sidebars?: string | false | null;
  /** The version that is served at `route`. The first in `versions.json` by default. */
  lastVersion?: string;
  /** `false` leaves out the unreleased pages in `path`, whose version is called `current`. */
  includeCurrentVersion?: boolean;
  /** Builds only these versions. */
  onlyIncludeVersions?: string[];
  /** By the version's name. */
  versions?: Record<string, VersionConfig>;
}

export interface LocaleConfig {
  /** Names the locale's path and its folder in `i18n/`, such as `fr`. */
  code: string;
  /** The language tag, where it differs from `code`. */
  lang?: string;
  /** The language's own name for itself by default. */
  label?: string;
  /** That of the language's script by default. */
  direction?: 'ltr' | 'rtl';
  /** The theme's strings in this language. */
  labels?: Partial<Labels>;
  /** The site's own texts in the navbar, footer and sidebars, from the original to the translation. */
  translations?: Record<string, string>;
}

export interface MarkdownConfig {
  /**
   * Which files are MDX: all of them, none, or with `detect` the `.mdx` files. By default, those and each `.md` file
   * that uses MDX.
   */
  format?: 'mdx' | 'md' | 'detect';
  /** They run on each page's Markdown tree. */
  remarkPlugins?: Pluggable[];
  /** They run on its HTML tree. */
  rehypePlugins?: Pluggable[];
  /** Reads `$x$` as maths. Blocks between lines of `$$` always are. */
  math?: boolean;
}

export interface RedirectConfig {
  /** One old path or several. A path may end in an anchor. */
  from: string | string[];
  /** A page, which may have a query and an anchor, or an outside URL. */
  to: string;
}

/** An installed Fontsource package, the path of a font file from the config file, or the paths of a family's files. */
export type FontConfig = (string & {}) | string[];

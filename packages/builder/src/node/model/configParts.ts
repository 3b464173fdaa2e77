import type { Labels } from '@lectern/theme/model';
import type { Pluggable } from 'unified';

export interface Variables {
  [name: string]: string | number | Variables;
}

export interface DocsAreaConfig {
  /** What navbar items call this area. `default` for the first area, else the name of its folder. */
  id?: string;
  /** The folder of pages. `docs` if that exists, else the site's own folder. */
  path?: string;
  /** Where the pages are served. `/` for the first area, else `/<id>/`. */
  route?: string;
  /** The sidebars file. Without one, or with `false`, the sidebar follows the folders. */
  sidebars?: string | false;
  /** The URL at which the site's folder can be edited. Each page links to its own file below it. */
  editUrl?: string;
  /** The version that is served at `route`. The first in `versions.json` by default. */
  lastVersion?: string;
  /** `false` leaves out the unreleased pages in `path`, whose version is called `current`. */
  includeCurrentVersion?: boolean;
  /** Builds only these versions. */
  onlyIncludeVersions?: string[];
  /** By version: its name for readers, and its path below `route`. */
  versions?: Record<string, { label?: string; path?: string }>;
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

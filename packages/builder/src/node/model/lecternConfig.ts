import type {
  AnnouncementBarConfig,
  ColorModeConfig,
  FooterConfig,
  Labels,
  Logo,
  NavbarConfig,
  Plugin,
} from '@lectern/theme/model';
import type { SearchConfig } from '../../plugins/search/config.ts';
import type { Accent } from '@lectern/theme/design';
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
  /** They run on each page's Markdown tree. */
  remarkPlugins?: Pluggable[];
  /** They run on its HTML tree. */
  rehypePlugins?: Pluggable[];
  /** Reads `$x$` as maths. Blocks between lines of `$$` always are. */
  math?: boolean;
}

export interface HeadTag {
  tag: 'meta' | 'link' | 'script' | 'style';
  attributes?: Record<string, string | number | boolean>;
  /** The text of a script or style. */
  content?: string;
}

export interface RedirectConfig {
  /** One old path or several. A path may end in an anchor. */
  from: string | string[];
  /** A page, which may have a query and an anchor, or an outside URL. */
  to: string;
}

export interface LecternConfig {
  /** The site's name, shown in the navbar and after each page's title. */
  title?: string;
  /** For search engines and link previews, on pages that have no description of their own. */
  description?: string;
  /** The origin that the site is published at. Canonical links and the sitemap use it. */
  url?: string;
  /** The path that the site is served under. `/` by default. */
  base?: string;
  /** The language of the pages. `en` by default. */
  lang?: string;
  logo?: Logo;
  /** A file in `static/`. */
  favicon?: string;
  /** The image for link previews: a file in `static/`, or a URL. */
  socialImage?: string;
  /** A CSS colour for links, buttons and focus, or one for each mode. Its lightness is adjusted to keep AA contrast. */
  accent?: Accent;
  /** `system` downloads no fonts. */
  fonts?: 'inter' | 'system';
  /** Style sheets of the site's own. They win over the theme's. */
  customCss?: string | string[];
  /** Values that pages write as `{{name}}` or `{{group.name}}`. */
  variables?: Variables;
  /** One docs area or several, each with its own folder and sidebars. */
  docs?: DocsAreaConfig | DocsAreaConfig[];
  /** A folder of pages without a sidebar, in Markdown or as React components. They are served from `/`. */
  pages?: string;
  /** The site's languages. The first is served at `base`, and each other one below it. */
  locales?: LocaleConfig[];
  navbar?: Partial<NavbarConfig>;
  /** Search and Ask AI. Local search is on by default. */
  search?: boolean | SearchConfig;
  footer?: FooterConfig;
  announcementBar?: AnnouncementBarConfig;
  colorMode?: ColorModeConfig;
  /** Replacements for any of the theme's strings. */
  labels?: Partial<Labels>;
  /** A module whose default export is a `SiteTheme`: overrides, navbar item types and a page-view hook. */
  theme?: string;
  /** Loads Google's tag in the built site, and sends it each page view. */
  analytics?: { gtag: string };
  redirects?: RedirectConfig[];
  /** What adds pages of its own, such as an API reference. */
  plugins?: Plugin[];
  /** Whether a broken link, image or anchor fails the build. `error` by default. */
  brokenLinks?: 'error' | 'warn';
  /** The same for anchors alone. As `brokenLinks` by default. */
  brokenAnchors?: 'error' | 'warn';
  /** A module whose exported components every page may use without an import. */
  components?: string;
  markdown?: MarkdownConfig;
  /** Tags for the head of every page. */
  head?: HeadTag[];
  /** More sources that the Content-Security-Policy lets scripts come from, such as `https://cdn.example.com`. */
  scriptSources?: string[];
}

/** Gives `lectern.config.ts` its types. */
export function defineConfig(config: LecternConfig): LecternConfig {
  return config;
}

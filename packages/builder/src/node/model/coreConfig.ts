import type {
  AnnouncementBarConfig,
  Assistant,
  ColorModeConfig,
  FooterConfig,
  FormerStorageKeys,
  Labels,
  Logo,
  NavbarConfig,
} from '@lectern/theme/model';
import type { Brand } from '@lectern/theme/design';
import type {
  CodeConfig,
  DocsAreaConfig,
  FontConfig,
  LocaleConfig,
  MarkdownConfig,
  PagesConfig,
  RedirectConfig,
  Variables,
} from './configParts.ts';
import type { HeadTag } from './headTag.ts';
import type { LecternPlugin } from './plugin.ts';

/** The keys that a locale may have its own value for. */
export type LocalKey = 'title' | 'description' | 'navbar' | 'footer' | 'announcementBar' | 'head';

/** The keys of the config that belong to no plugin. */
export interface CoreConfig extends Brand<FontConfig> {
  /** The site's name, shown in the navbar and after each page's title. */
  title?: string;
  /** What stands between a page's title and the site's in the browser's tab. `|` by default. */
  titleDelimiter?: string;
  /** For search engines and link previews, on pages that have no description of their own. */
  description?: string;
  /** The origin that the site is published at. Canonical links and the sitemap use it. */
  url?: string;
  /** The path that the site is served under. `/` by default. */
  base?: string;
  /** With `false`, the URL of a page has no slash at its end, and its file is `<route>.html`. */
  trailingSlash?: boolean;
  /** The language of the pages. `en` by default. */
  lang?: string;
  logo?: Logo;
  /** A file in `static/`. */
  favicon?: string;
  /** The image for link previews: a file in `static/`, or a URL. */
  socialImage?: string;
  /** Style sheets of the site's own. They win over the theme's. */
  customCss?: string | string[];
  /** Values that pages write as `{{name}}` or `{{group.name}}`. */
  variables?: Variables;
  /** One docs area or several, each with its own folder and sidebars. */
  docs?: DocsAreaConfig | DocsAreaConfig[];
  /** A folder of pages without a sidebar, in Markdown or as React components. */
  pages?: string | PagesConfig;
  /** The folders whose files are published as they are. `static` by default. Of two files with one path, the first wins. */
  staticFolders?: string | string[];
  /** The site's languages. The first is served at `base`, and each other one below it. */
  locales?: (LocaleConfig & Pick<CoreConfig, LocalKey>)[];
  navbar?: Partial<NavbarConfig>;
  footer?: FooterConfig;
  announcementBar?: AnnouncementBarConfig;
  colorMode?: ColorModeConfig;
  /** Where the site's earlier tool kept a reader's colour mode and tabs, so that they are taken over. */
  formerStorageKeys?: FormerStorageKeys;
  /** The heading levels that a table of contents lists, 2 to 3 by default. */
  tableOfContents?: { minLevel?: number; maxLevel?: number };
  /** The colours of code blocks, and the comments that mark their lines. */
  code?: CodeConfig;
  /** Lets readers enlarge each large image that has a paragraph to itself. */
  imageZoom?: boolean;
  /** Asks “Was this page helpful?” under each docs page, and posts the answers as JSON to `endpoint`. */
  feedback?: { endpoint: string };
  /** The assistants that the menu of “Copy page” can open a page in. */
  assistants?: ('chatgpt' | 'claude' | 'perplexity' | Assistant)[];
  /** Replacements for any of the theme's strings. */
  labels?: Partial<Labels>;
  /** A module whose default export is a `SiteTheme`: overrides, navbar item types and a page-view hook. */
  theme?: string;
  /** Loads Google's tag in the built site, and sends it each page view. */
  analytics?: { gtag: string };
  redirects?: RedirectConfig[];
  /** What extends the site, such as a blog or an API reference. */
  plugins?: LecternPlugin[];
  /** Whether a broken link, image or anchor fails the build. `error` by default. */
  brokenLinks?: 'error' | 'warn';
  /** The same for anchors alone. As `brokenLinks` by default. */
  brokenAnchors?: 'error' | 'warn';
  /** Whether it fails the build when two pages or redirects have one route. `error` by default. */
  duplicateRoutes?: 'error' | 'warn' | 'ignore';
  /** A module whose exported components every page may use without an import. */
  components?: string;
  markdown?: MarkdownConfig;
  /** Tags for the head of every page. */
  head?: HeadTag[];
}

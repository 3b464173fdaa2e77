import type { Brand } from '@lectern/theme/design';
import type { Assistant, I18n, Labels, NavbarConfig } from '@lectern/theme/model';
import type { Area, Conventions } from './area.ts';
import type { CodeConfig, FontConfig, MarkdownConfig, Variables } from './configParts.ts';
import type { CoreConfig, LocalKey } from './coreConfig.ts';
import type { HeadTag } from './headTag.ts';
import type { LecternPlugin } from './plugin.ts';
import type { Place, Problem } from './problem.ts';

/** What the command line says. It wins over the config file. */
export interface Flags {
  root: string;
  out: string;
  base?: string;
  brokenLinks?: 'error' | 'warn';
  /** The codes of the only locales to build. */
  locale?: string[];
  /** The site is served from its sources, drafts included. */
  dev?: boolean;
  /** `dev` and `preview` also serve the site to agents. */
  mcp?: boolean;
  /** Where `build` keeps what the next one can use. Without it, nothing is kept or used. */
  cacheFolder?: string;
}

/** The site's folder, and a function that finds a key's line in its config file. */
export interface ConfigOrigin {
  root: string;
  placeOf: (...clues: string[]) => Place;
}

/** What differs between the languages of a site. Each is built as a site of its own. */
export interface Locale {
  code: string;
  lang: string;
  direction: 'ltr' | 'rtl';
  base: string;
  trailingSlash?: boolean;
  /** Where its files go in the output, such as `/fr`. Empty for the default locale. */
  folder: string;
  title: string;
  labels: Partial<Labels>;
  /** The site's own texts, from the original to the translation. */
  translations: ReadonlyMap<string, string>;
  areas: Area[];
  /** The settings that this locale has its own value for. */
  own?: Partial<Pick<Config, Exclude<LocalKey, 'title'>>>;
  /** Left out where the config names no locales. */
  i18n?: I18n;
}

/** The CSS and files that are made from the brand's keys. Paths are relative to the output folder. */
export interface SiteBrand {
  /** The keys as they were written, if there are any. */
  given?: Brand<FontConfig>;
  /** Goes into the head of each page. */
  css: string;
  /** The site's own fonts, and their style sheet. */
  files: ReadonlyMap<string, string | Uint8Array>;
  fontSheet?: string;
  hasThemeFonts: boolean;
  /** The font that nearly all text is set in, unless the reader's system has it. */
  mainFont?: 'inter' | { path: string };
}

type KeptAsWritten =
  | 'titleDelimiter'
  | 'description'
  | 'url'
  | 'logo'
  | 'favicon'
  | 'socialImage'
  | 'footer'
  | 'announcementBar'
  | 'colorMode'
  | 'formerStorageKeys'
  | 'tableOfContents'
  | 'imageZoom'
  | 'feedback'
  | 'theme'
  | 'analytics';

/** A site's settings, checked, with their defaults and with full paths. */
export interface Config extends ConfigOrigin, Pick<CoreConfig, KeptAsWritten> {
  /** The default one comes first. */
  locales: [Locale, ...Locale[]];
  /** The default ones and the site's own, in the order in which they run. */
  plugins: LecternPlugin[];
  conventions: Conventions;
  /** The warnings that reading the config gave. */
  notices: Problem[];
  brand: SiteBrand;
  code?: { css?: string } & Omit<CodeConfig, 'theme' | 'darkTheme'>;
  assistants?: Assistant[];
  customCss: string[];
  staticFolders: string[];
  variables: Variables;
  navbar: NavbarConfig;
  redirects: { from: string[]; to: string }[];
  brokenLinks: 'error' | 'warn';
  brokenAnchors: 'error' | 'warn';
  duplicateRoutes: 'error' | 'warn' | 'ignore';
  /** The components that every page may use, each with the line that imports it. */
  siteComponents: Map<string, string>;
  markdown: MarkdownConfig;
  head: HeadTag[];
}

/** What is being built: one locale of a site, for one run of the command. */
export interface Setup {
  config: Config;
  flags: Flags;
  locale: Locale;
}

export const setupFor = (config: Config, flags: Flags, locale: Locale): Setup => ({
  config: locale.own ? { ...config, ...locale.own } : config,
  flags,
  locale,
});

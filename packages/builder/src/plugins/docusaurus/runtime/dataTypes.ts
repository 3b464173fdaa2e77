// The shapes in which Docusaurus gives a site's code its data. `generated.d.ts` says which module has which.

export interface ThemeConfig {
  prism: { theme?: object; darkTheme?: object };
  [key: string]: unknown;
}

export interface SiteConfig {
  title: string;
  url: string;
  baseUrl: string;
  titleDelimiter: string;
  themeConfig: ThemeConfig;
  [key: string]: unknown;
}

export interface LocaleConfig {
  label: string;
  htmlLang: string;
  direction: string;
  calendar: string;
  path: string;
  url: string;
  baseUrl: string;
}

export interface I18n {
  defaultLocale: string;
  currentLocale: string;
  locales: string[];
  path: string;
  localeConfigs: Record<string, LocaleConfig>;
}

export interface SiteStorage {
  type: 'localStorage' | 'sessionStorage';
  /** Follows each key. */
  namespace: string;
}

export interface GlobalDoc {
  id: string;
  path: string;
  sidebar?: string;
  unlisted?: boolean;
}

export interface GlobalVersion {
  name: string;
  label: string;
  isLast: boolean;
  path: string;
  mainDocId: string;
  docs: GlobalDoc[];
  draftIds: string[];
  sidebars: Record<string, { link?: { label: string; path: string } }>;
}

export interface GlobalDocsData {
  path: string;
  versions: GlobalVersion[];
  breadcrumbs: boolean;
}

export interface SidebarItem {
  type: string;
  label?: string;
  href?: string;
  /** The markup of an `html` item. */
  value?: string;
  docId?: string;
  description?: string;
  unlisted?: boolean;
  items?: SidebarItem[];
}

export interface VersionDoc {
  id: string;
  title: string;
  description?: string;
  sidebar?: string;
}

/** By the id of the docs area, and then by the name of the version. */
export type ByVersion<Value> = Record<string, Record<string, Value>>;

export interface TocItem {
  id: string;
  value: string;
  level: number;
}

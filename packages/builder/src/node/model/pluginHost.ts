import type { FontFile, Mode, Palette } from '@lectern/theme/design';
import type { Labels, PluginHost } from '@lectern/theme/model';
import type { Area } from './area.ts';
import type { Place } from './problem.ts';

/** A page's front matter. The keys that Lectern knows are checked, and the others are as written. */
export interface PageFrontMatter {
  title?: string;
  description?: string;
  slug?: string;
  image?: string;
  keywords?: string[];
  tags?: { label: string; permalink?: string }[];
  draft?: boolean;
  unlisted?: boolean;
  [key: string]: unknown;
}

/** A Markdown or MDX file, read but not yet compiled. */
export interface PageSource {
  /** The translation, where the locale has one. */
  file: string;
  /** Its path in the folder, with forward slashes. */
  path: string;
  /** Set where the locale is not the default one, and has no translation of this file. */
  isUntranslated: boolean;
  frontMatter: PageFrontMatter;
  /** The text, with blank lines in place of the front matter. */
  body: string;
  /** The `#` heading that it opens with. */
  heading?: string;
  /** The start of its first paragraph. */
  excerpt?: string;
  /** Where the front matter has this key. */
  placeOf(key: string): Place;
}

export interface SiteLocale {
  /** What the config calls it, such as `fr`. */
  code: string;
  lang: string;
  direction: 'ltr' | 'rtl';
}

/** A font file on disk. What is not stated is in the file. */
export interface FontFace extends Partial<Omit<FontFile, 'url'>> {
  file: string;
}

/** How a site looks, with its preset and the defaults filled in. */
export interface Branding {
  colors: Record<Mode, Palette>;
  /** That of blocks, in px. */
  radius: number;
  /** Names for `findFont`. With none for headings, they have the font of the text. */
  fonts: Record<'text' | 'heading', string[]>;
  /** The path of its file, or its URL if it is not one of the site's files. */
  logo: Record<Mode, string | undefined>;
}

/** One locale of a site, as its plugins see it. Every hook of every plugin gets the same object. */
export interface SiteHost extends PluginHost {
  title: string;
  description?: string;
  /** The config's `url`. */
  origin?: string;
  /** The path that this locale is served under. */
  base: string;
  isDev: boolean;
  /** A folder that lasts from one build to the next, but may be emptied at any time. Undefined with the cache off. */
  cacheFolder?: string;
  locale: SiteLocale;
  /** The default one comes first. */
  locales: SiteLocale[];
  /** The theme's strings in this locale. */
  labels: Labels;
  /** The site's own texts in this locale, from the original to the translation. */
  translations: ReadonlyMap<string, string>;
  /** Each version of each docs area. */
  areas: readonly Area[];
  /** A link as a full URL, where the config has `url`. */
  absoluteUrl(href: string): string;
  readBrand(): Promise<Branding>;
  /** The files of a font that is named as in `fonts`. One of the reader's system has none. Errors name the config's `key`. */
  findFont(name: string, key: string): Promise<FontFace[]>;
  /**
   * Reads the pages below a folder, without partials, and without drafts outside `dev`. The folder is then no
   * part of the docs. Translations are looked for in `i18n/<code>/<folder>`, unless another folder is given.
   * `frontMatterKeys` are the keys that the plugin reads, so that a typo in one gets a warning.
   */
  readPages(folder: string, translatedFolder?: string, frontMatterKeys?: string[]): PageSource[];
}

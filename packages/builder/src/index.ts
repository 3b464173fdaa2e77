import type { CoreConfig } from './node/model/coreConfig.ts';
import type { SearchConfig } from './plugins/search/config.ts';
import type { SitemapConfig } from './plugins/sitemap/settings.ts';
import type { SocialImagesConfig } from './plugins/social/settings.ts';

export type {
  DocsAreaConfig,
  LocaleConfig,
  MarkdownConfig,
  RedirectConfig,
  Variables,
} from './node/model/configParts.ts';
export type { HeadTag } from './node/model/headTag.ts';
export type { LecternPlugin } from './node/model/plugin.ts';
export type { SidebarGenerator, SidebarItemConfig, Sidebars } from './node/model/sidebars.ts';
export type { SearchConfig } from './plugins/search/config.ts';

export interface LecternConfig extends CoreConfig {
  /** Search and Ask AI. Local search is on by default. */
  search?: boolean | SearchConfig;
  /** `false` writes no sitemap. */
  sitemap?: false | SitemapConfig;
  /** Draws a picture of each page for link previews. It needs the package `@takumi-rs/core`. */
  socialImages?: boolean | SocialImagesConfig;
  /** Where the site is published. It chooses the files that the host reads, and the limits to warn of. */
  host?: 'cloudflare' | 'github' | 'netlify' | 'nginx' | 'vercel';
  /** More sources that the Content-Security-Policy lets scripts come from, such as `https://cdn.example.com`. */
  scriptSources?: string[];
}

/** Gives `lectern.config.ts` its types. */
export function defineConfig(config: LecternConfig): LecternConfig {
  return config;
}

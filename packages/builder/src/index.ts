export {
  defineConfig,
  type DocsAreaConfig,
  type HeadTag,
  type LecternConfig,
  type MarkdownConfig,
  type LocaleConfig,
  type RedirectConfig,
  type Variables,
} from './node/model/lecternConfig.ts';
export type { SearchConfig } from './plugins/search/config.ts';
export type { SidebarItemConfig, Sidebars } from './node/routes/sidebars/types.ts';

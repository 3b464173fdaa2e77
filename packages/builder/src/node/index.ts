export {
  defineConfig,
  type DocsAreaConfig,
  type HeadTag,
  type LecternConfig,
  type MarkdownConfig,
  type LocaleConfig,
  type RedirectConfig,
  type Variables,
} from './config/types.ts';
export type { SearchConfig } from './search/config.ts';
export type { SidebarItemConfig, Sidebars } from './routes/sidebars/types.ts';

export {
  defineConfig,
  type DocsAreaConfig,
  type LecternConfig,
  type LocaleConfig,
  type RedirectConfig,
  type Variables,
} from './config/types.ts';
export type { SidebarItemConfig, Sidebars } from './routes/sidebars/types.ts';

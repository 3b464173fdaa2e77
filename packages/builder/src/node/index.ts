export {
  defineConfig,
  type DocsAreaConfig,
  type LecternConfig,
  type RedirectConfig,
  type Variables,
} from './config/types.ts';
export type { SidebarItemConfig, Sidebars } from './routes/sidebars/types.ts';

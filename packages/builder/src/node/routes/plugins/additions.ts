import type { PluginComponent, SidebarItem } from '@lectern/theme/model';

/** What plugins add to a site, besides routes. */
export interface PluginAdditions {
  files: Map<string, string>;
  components: Map<string, PluginComponent>;
  branches: Map<string, SidebarItem[]>;
  watched: Set<string>;
}

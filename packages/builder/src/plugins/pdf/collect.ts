import type { Logo, PluginSidebarItem } from '@lectern/theme/model';
import {
  fieldOf,
  type DocsListing,
  type FinishedSite,
  type LecternPlugin,
  type SiteHost,
} from '../../toolkit.ts';

/** What a build has told about its site. */
export interface BookSource extends Pick<FinishedSite, 'pages' | 'redirects'> {
  site: SiteHost;
  logo?: Logo;
  docs: DocsListing[];
  pluginSidebars: { name: string; items: PluginSidebarItem[] }[];
}

/** `plugin` adapts the config for printing, and records what the book needs. `read` returns that after the build. */
export function collector(): { plugin: LecternPlugin; read(): BookSource } {
  let lists: Pick<BookSource, 'docs' | 'pluginSidebars'> = { docs: [], pluginSidebars: [] };
  let logo: Logo | undefined;
  let source: BookSource | undefined;
  const plugin: LecternPlugin = {
    name: 'pdf',
    onConfig: (tools) =>
      tools.update({
        colorMode: { defaultMode: 'light', disableSwitch: true, respectPrefersColorScheme: false },
        analytics: undefined,
        plugins: [tools.config.plugins ?? []]
          .flat()
          .filter((one) => fieldOf(one, 'name') !== 'social-images'),
      }),
    onLoaded(routes) {
      lists = { docs: routes.listDocs(), pluginSidebars: routes.listPluginSidebars() };
      return {
        siteData(data) {
          ({ logo } = data);
          return data;
        },
      };
    },
    onFinish({ pages, redirects }, site) {
      source = { ...lists, site, logo, pages, redirects };
    },
  };
  return {
    plugin,
    read() {
      if (!source) throw new Error('The site has not been built.');
      return source;
    },
  };
}

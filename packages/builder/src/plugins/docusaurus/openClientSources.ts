import type { SiteHost, SiteRoutes } from '../../toolkit.ts';
import type { ClientSources } from './ClientSources.ts';
import type { DocusaurusSite } from './config/readDocusaurus.ts';
import { findSwizzles } from './swizzles/findSwizzles.ts';

export function openClientSources(
  docusaurusSite: DocusaurusSite,
  routes: SiteRoutes,
  site: SiteHost,
): ClientSources {
  const { siteConfig, blogs } = docusaurusSite;
  const { globalData, themePaths } = docusaurusSite.pluginsOf(site);
  return { routes, siteConfig, blogs, globalData, swizzles: findSwizzles(site, themePaths) };
}

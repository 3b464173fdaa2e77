import type { SiteRoutes } from '../../toolkit.ts';
import type { BlogPlugin } from '../index.ts';
import type { Swizzles } from './swizzles/findSwizzles.ts';

/** What one locale's client API is made from. Only a Docusaurus site has more than the routes. */
export interface ClientSources {
  routes: SiteRoutes;
  siteConfig?: Record<string, unknown>;
  swizzles?: Swizzles;
  /** That of the site's own plugins, by name and then by id. */
  globalData?: Record<string, Record<string, unknown>>;
  /** By their ids in the config. */
  blogs?: ReadonlyMap<string, BlogPlugin | undefined>;
}

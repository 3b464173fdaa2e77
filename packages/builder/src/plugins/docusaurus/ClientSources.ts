import type { SiteRoutes } from '../../toolkit.ts';
import type { BlogPlugin } from '../index.ts';
import type { Swizzles } from './swizzles/findSwizzles.ts';

/** A site's blogs, by their ids in the config. A blog whose folder does not exist has no plugin. */
export type BlogsById = ReadonlyMap<string, BlogPlugin | undefined>;

/** What one locale's client API is made from. Only a Docusaurus site has more than the routes. */
export interface ClientSources {
  routes: SiteRoutes;
  siteConfig?: Record<string, unknown>;
  swizzles?: Swizzles;
  /** What the site's own plugins gave to `setGlobalData`, by plugin name and then by id. */
  globalData?: Record<string, Record<string, unknown>>;
  blogs?: BlogsById;
}

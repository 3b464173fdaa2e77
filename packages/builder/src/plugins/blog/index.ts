import type { LecternPlugin, SiteHost } from '../../toolkit.ts';
import type { BlogListing } from './listPosts.ts';
import type { Blog } from './loadBlog.ts';
import type { BlogOptions, BlogSettings } from './options.ts';

export interface BlogPlugin extends LecternPlugin {
  /** For another plugin, from its `onLoaded` on. */
  listPosts(site: SiteHost): Promise<BlogListing | undefined>;
}

/** Adds a blog or a changelog: a page for each post, the lists of them, and feeds. */
export function blog(options: BlogOptions = {}): BlogPlugin {
  let settings: BlogSettings | undefined;
  const blogs = new WeakMap<SiteHost, Blog>();
  // Each part is imported when it is needed, so that a config which only names the plugin pays nothing.
  return {
    name: 'blog',
    async onConfig(tools) {
      settings = (await import('./options.ts')).checkOptions(options, tools);
    },
    async load(site) {
      if (!settings) return undefined;
      const [{ loadBlog }, { blogPages }] = await Promise.all([
        import('./loadBlog.ts'),
        import('./pages/index.ts'),
      ]);
      const loaded = await loadBlog(settings, site);
      blogs.set(site, loaded);
      return { pages: blogPages(loaded), outputs: loaded.feeds.map(({ path }) => path) };
    },
    async listPosts(site) {
      const loaded = blogs.get(site);
      return loaded && (await import('./listPosts.ts')).listPosts(loaded);
    },
    async onFinish({ pages }, site) {
      const loaded = blogs.get(site);
      return loaded && (await import('./feeds/index.ts')).feedFiles(loaded, pages);
    },
  };
}

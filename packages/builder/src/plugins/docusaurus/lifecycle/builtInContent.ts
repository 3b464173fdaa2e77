import type { DocsListing, SiteHost, SiteRoutes } from '../../../toolkit.ts';
import type { BlogsById } from '../ClientSources.ts';
import { blogData } from '../generated/blogData.ts';
import { withoutLastSlash } from '../paths.ts';
import type { Fields } from '../values.ts';
import type { ByPlugin } from './SitePlugins.ts';

const DOCS = 'docusaurus-plugin-content-docs';
const BLOG = 'docusaurus-plugin-content-blog';

const pathOf = ({ area }: DocsListing, site: SiteHost) => withoutLastSlash(site.url(area.route));

function loadedVersion(listing: DocsListing, site: SiteHost): Fields {
  const { name, label, isLast } = listing.area.version;
  const docs = listing.docs.map(({ href, ...doc }) => ({ ...doc, permalink: href, version: name }));
  return {
    versionName: name,
    label,
    isLast,
    path: pathOf(listing, site),
    contentPath: listing.area.folder,
    docs,
  };
}

function versionRoute(listing: DocsListing, site: SiteHost): Fields {
  const { name, label, isLast } = listing.area.version;
  const docs = Object.fromEntries(listing.docs.map((doc) => [doc.id, doc]));
  return {
    path: pathOf(listing, site),
    props: { version: { pluginId: listing.area.id, version: name, label, isLast, docs } },
    routes: listing.docs.map(({ href, sidebar }) => ({ path: href, exact: true, sidebar })),
  };
}

/** The main parts of what Docusaurus's docs and blog plugins show to other plugins: their content, and the docs' routes. */
export async function builtInContent(
  known: SiteRoutes,
  blogs: BlogsById,
  site: SiteHost,
): Promise<{ content: ByPlugin; routes: Fields[] }> {
  const listings = known.listDocs().filter(({ area }) => !area.isStandalone);
  const [docs, posts, routes]: [Fields, Fields, Fields[]] = [{}, {}, []];
  for (const id of new Set(listings.map(({ area }) => area.id))) {
    const versions = listings.filter(({ area }) => area.id === id);
    const [path] = versions.map((listing) => pathOf(listing, site)).sort((a, b) => a.length - b.length);
    docs[id] = { loadedVersions: versions.map((listing) => loadedVersion(listing, site)) };
    routes.push({ path, plugin: { name: DOCS, id }, routes: versions.map((one) => versionRoute(one, site)) });
  }
  for (const [id, blog] of blogs) {
    const listing = await blog?.listPosts(site);
    posts[id] = listing ? blogData('archive', listing) : { blogPosts: [] };
  }
  return { content: { [DOCS]: docs, [BLOG]: posts }, routes };
}

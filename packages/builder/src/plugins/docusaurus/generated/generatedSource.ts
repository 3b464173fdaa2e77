import { fieldOf, type SiteHost } from '../../../toolkit.ts';
import type { ClientSources } from '../ClientSources.ts';
import { overridesSource, ownTagsSource } from '../swizzles/overridesSource.ts';
import { blogData } from './blogData.ts';
import { docsData, sidebarsData, versionsData } from './docsData.ts';
import { POST_LIST } from './names.ts';
import { addressOf, i18nOf, siteConfigOf } from './siteData.ts';

const DATA: Record<string, (site: SiteHost, sources: ClientSources) => unknown> = {
  'docusaurus.config': (site, { siteConfig }) => siteConfigOf(site, siteConfig),
  i18n: (site, { siteConfig }) => i18nOf(site, siteConfig),
  codeTranslations: ({ translations }) => Object.fromEntries(translations),
  // Code that asks for the version wants to know which API it has.
  'site-metadata': () => ({ docusaurusVersion: '3.10.0', pluginVersions: {} }),
  'site-storage': (_site, { siteConfig }) => {
    const { type, namespace } = Object(
      siteConfig?.storage ?? fieldOf(siteConfig?.future, 'experimental_storage'),
    );
    return { type: type ?? 'localStorage', namespace: typeof namespace === 'string' ? `-${namespace}` : '' };
  },
  routes: (site, { routes }) => routes.pages.map((route) => ({ path: site.url(route), exact: true })),
  'lectern/address': (site, { siteConfig }) => ({
    ...addressOf(site),
    trailingSlash: siteConfig?.trailingSlash,
  }),
  'lectern/versions': (site, { routes }) => versionsData(routes.listDocs(), site),
  'lectern/docs': (_site, { routes }) => docsData(routes.listDocs()),
  'lectern/sidebars': (site, { routes }) => sidebarsData(routes.listDocs(), site),
};

// The comment lets the bundler drop data that no page reads.
const parsed = (value: unknown) => `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

/** The code of a module below `@generated/`. */
export async function generatedSource(name: string, site: SiteHost, sources: ClientSources): Promise<string> {
  if (name === 'lectern/swizzles') return overridesSource(sources.swizzles?.placed ?? new Map());
  if (name.startsWith('lectern/tags-')) return ownTagsSource(name.split('-').slice(1));
  if (name === 'globalData')
    return `import docs from '@generated/lectern/versions'; export default { 'docusaurus-plugin-content-docs': docs, ...${parsed(sources.globalData ?? {})} };`;
  const [, id, kind] = POST_LIST.exec(name) ?? [];
  if (id === undefined || kind === undefined)
    return `export default ${parsed(DATA[name]?.(site, sources) ?? null)};`;
  const listing = await sources.blogs?.get(id)?.listPosts(site);
  // These are JSON files, which sites also `require`.
  return `module.exports = ${parsed(blogData(kind, listing ?? { title: '', href: site.base, posts: [] }))};`;
}

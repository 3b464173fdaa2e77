// Prints a site's pages as search gets them, but without their front matter's keywords.
// It is a process of its own because the site's config needs the built packages, and tests resolve them to source.
import { join } from 'node:path';

const builder = (path) => import(new URL(`../../packages/builder/dist/${path}.js`, import.meta.url));
const [{ openConfig }, { loadSite }, { loadPage }, { searchablePages }] = await Promise.all(
  [
    'node/cli/openConfig',
    'node/routes/loadSite',
    'node/routes/loadPage',
    'plugins/search/searchablePages',
  ].map(builder),
);

const root = process.argv[2];
const flags = { root, out: join(root, 'dist') };
const config = await openConfig(flags);
const site = await loadSite({ config, flags, locale: config.locales[0] });
const pages = [];
for (const route of site.routes.values())
  pages.push({ ...(await loadPage(site, route)), keywords: undefined });
process.stdout.write(JSON.stringify(searchablePages(pages, site.plugins.host)), () => process.exit());

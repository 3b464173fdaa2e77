// Runs the builder's stages from source, in the test's own process. Bundling and rendering are left out.
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { loadConfig } from '../../packages/builder/src/node/config/loadConfig.ts';
import { formatProblems } from '../../packages/builder/src/node/model/formatProblems.ts';
import { listOutputs } from '../../packages/builder/src/node/output/outputs.ts';
import { loadPage } from '../../packages/builder/src/node/routes/loadPage.ts';
import { loadSite } from '../../packages/builder/src/node/routes/loadSite.ts';
import { createSite } from './site.ts';

const rendered = () => ({ html: '<html></html>', json: '{}' });

/** The config of a temporary site that has these plugins and no others. */
export async function setupOf(plugins, { files = {}, settings = {}, dev = false, cacheFolder } = {}) {
  const { root, remove, write } = createSite({ 'docs/index.md': '# Home', ...files });
  onTestFinished(remove);
  const flags = { root, out: join(root, 'dist'), dev, cacheFolder };
  const own = { name: 'settings', onConfig: (tools) => tools.update(settings) };
  const config = await loadConfig(flags, { first: [own], last: plugins });
  return { config, flags, locale: config.locales[0], write };
}

/** Such a site, with its pages compiled. */
export async function loadWith(plugins, options) {
  const site = await loadSite(await setupOf(plugins, options));
  const pages = new Map();
  for (const route of site.routes.values()) pages.set(route.path, await loadPage(site, route));
  const outputs = listOutputs(site, {
    load: ({ path }) => pages.get(path),
    render: rendered,
    redirect: rendered,
    notFound: rendered,
    bundledFiles: new Map(),
  });
  return {
    site,
    pages,
    problems: () =>
      formatProblems(
        [...site.problems, ...[...pages.values()].flatMap((page) => page.problems)],
        site.config.root,
      ),
    /** What a build would write, by path. */
    async files() {
      const files = {};
      for (const output of outputs) Object.assign(files, Object.fromEntries(await output.make()));
      return files;
    },
  };
}

/** A plugin with one page, at `/own/`. */
export const withPage = (load) => ({ name: 'acme', load: () => ({ pages: [{ route: '/own/', load }] }) });

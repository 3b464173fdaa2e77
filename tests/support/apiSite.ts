import { join } from 'node:path';
import { apiReference } from '../../packages/api-reference/src/plugin/index.ts';
import { defaultPlugins } from '../../packages/builder/dist/node/cli/defaultPlugins.js';
import { loadConfig } from '../../packages/builder/dist/node/config/loadConfig.js';
import { checkAnchors } from '../../packages/builder/dist/node/links/checkAnchors.js';
import { loadPage } from '../../packages/builder/dist/node/routes/loadPage.js';
import { loadSite } from '../../packages/builder/dist/node/routes/loadSite.js';
import { siteOf } from './cli.ts';

/** Compiles a site's pages in this process. That leaves out bundling, which takes most of a build's time. */
export async function compileApiSite(files, apis = [{}], { lang, ...settings } = {}) {
  const { root } = siteOf(files);
  const plugins = apis.map((options) =>
    apiReference({ route: '/api/', description: 'openapi.yaml', ...options }),
  );
  const flags = { root, out: join(root, 'dist') };
  const configure = { name: 'test', onConfig: (tools) => tools.update({ ...settings, plugins }) };
  const config = await loadConfig(flags, { ...(await defaultPlugins()), first: [configure] });
  const locale = config.locales.find((other) => other.lang === lang) ?? config.locales[0];
  const site = await loadSite({ config, flags, locale });
  const pages = new Map();
  for (const [path, route] of site.routes) pages.set(path, await loadPage(site, route));
  const loaded = [...pages.values()];
  const problems = [
    ...site.problems,
    ...loaded.flatMap((page) => page.problems),
    ...checkAnchors(
      loaded.flatMap((page) => page.anchorLinks ?? []),
      (route) => pages.get(route)?.anchors,
      (route, anchor) => pages.get(route)?.reachesAnchor?.(anchor),
    ),
  ];
  const lines = (list) =>
    list.map(({ file, line, message }) => `${file.slice(root.length + 1)}:${line}: ${message}`);
  const propsOn = (route) => pages.get(route).data.content[0].body.map((node) => node.props ?? {});
  return {
    pages,
    propsOn,
    errors: lines(problems.filter(({ kind }) => kind !== 'warning')),
    warnings: lines(problems.filter(({ kind }) => kind === 'warning')),
    published: (path) => site.plugins.files.get(path),
    /** The files that the first API's pages have made. */
    finished: () => plugins[0].onFinish({}, site.plugins.host),
    operations: (route = '/api/operations/') => propsOn(route).flatMap((props) => props.operation ?? []),
  };
}

// Runs the builder from its source, in this process, for tests that need no bundle and no HTML.
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openConfig } from '../../packages/builder/src/node/cli/openConfig.ts';
import { checkAnchors } from '../../packages/builder/src/node/links/checkAnchors.ts';
import { setupFor } from '../../packages/builder/src/node/model/config.ts';
import { formatProblems } from '../../packages/builder/src/node/model/formatProblems.ts';
import { loadPage } from '../../packages/builder/src/node/routes/loadPage.ts';
import { loadSite } from '../../packages/builder/src/node/routes/loadSite.ts';
import { createSite } from './site.ts';

/** A site on disk, and how to read it as it is by then. */
export function sourceSite(files, { dev = false } = {}) {
  const folder = createSite(files);
  onTestFinished(folder.remove);
  const flags = { root: folder.root, out: join(folder.root, 'dist'), dev };
  async function setup() {
    const config = await openConfig(flags);
    return setupFor(config, flags, config.locales.at(-1));
  }
  return { ...folder, setup };
}

/** The site's last locale with all its pages compiled, and its problems as the command prints them. */
export async function compileSite(files) {
  const { root, setup } = sourceSite(files);
  const site = await loadSite(await setup());
  const pages = new Map();
  for (const route of site.routes.values())
    if (route.file) pages.set(route.path, await loadPage(site, route));
  const loaded = [...pages.values()];
  const anchorLinks = loaded.flatMap((page) => page.anchorLinks ?? []);
  const problems = [
    ...site.problems,
    ...loaded.flatMap((page) => page.problems),
    ...checkAnchors(anchorLinks, (route) => pages.get(route)?.anchors),
  ];
  return { site, pages, problems: formatProblems(problems, root) };
}

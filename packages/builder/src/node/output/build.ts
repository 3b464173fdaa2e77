import { setImmediate } from 'node:timers/promises';
import {
  DATA_FILE,
  MARKDOWN_TWIN,
  NOT_FOUND_DATA,
  NOT_FOUND_PAGE,
  sidebarFile,
} from '../../client/protocol.ts';
import { bundle } from '../bundle/bundle.ts';
import type { Config } from '../config/loadConfig.ts';
import { localeConfigs } from '../config/locales.ts';
import { HostFiles } from '../hosting/HostFiles.ts';
import { checkAnchors } from '../links/checkAnchors.ts';
import { addRenderedLinks } from '../links/renderedLinks.ts';
import { problemsOf, type Problem } from '../problems/problem.ts';
import { Renderer, type Rendered } from '../render/renderer.ts';
import { anchorsOf, loadSite, type Site } from '../routes/loadSite.ts';
import type { LoadedPage, Route } from '../routes/route.ts';
import { derivations } from './derivedFiles.ts';
import { checkOutputFolder, Stage, type OutputFolder } from './stage.ts';

export type Progress = (step: string, done?: number, total?: number) => void;

export interface BuildResult {
  pages: number;
  redirects: number;
  /** If there is one, the output folder was left as it was. */
  errors: Problem[];
  warnings: Problem[];
}

const PAGES_PER_TURN = 50;

/** Works through pages, pausing now and then so that Ctrl+C is heard. */
async function eachPage<Item>(
  items: Item[],
  step: string,
  progress: Progress,
  work: (item: Item) => unknown,
): Promise<void> {
  for (const [index, item] of items.entries()) {
    if (index % PAGES_PER_TURN === 0) {
      progress(step, index, items.length);
      await setImmediate();
    }
    await work(item);
  }
}

export async function build(config: Config, progress: Progress): Promise<BuildResult> {
  checkOutputFolder(config);
  const stage = new Stage(config);
  try {
    const result = await buildLocales(config, stage, progress);
    if (result.errors.length === 0) await stage.publish();
    return result;
  } finally {
    await stage.close();
  }
}

async function buildLocales(config: Config, stage: Stage, progress: Progress): Promise<BuildResult> {
  const result: BuildResult = { pages: 0, redirects: 0, errors: [], warnings: [] };
  const host = new HostFiles(config);
  for (const locale of localeConfigs(config)) {
    const folder = stage.folder(locale.localeFolder);
    const write: OutputFolder['write'] = (path, content) => {
      if (path.endsWith('.html') && typeof content === 'string') host.policy.allowScriptsOf(content);
      folder.write(path, content);
    };
    host.add((await buildLocale(locale, { ...folder, write }, progress, result)).site);
  }
  for (const [name, content] of host.files()) stage.write(name, content);
  return result;
}

/** Builds one locale into `stage`, and adds its counts and problems to `result`. */
export async function buildLocale(
  config: Config,
  stage: OutputFolder,
  progress: Progress,
  result: BuildResult,
): Promise<{ site: Site; pages: Map<string, LoadedPage> }> {
  progress('Reading the site');
  const site = await loadSite(config);
  const problems = [...site.problems];

  const pages = new Map<string, LoadedPage>();
  const routes = [...site.routes.values()];
  await eachPage(routes, 'Compiling pages', progress, async (route) => {
    const loaded = await route.load(site.targets);
    pages.set(route.path, loaded);
    if (loaded.markdown !== undefined) stage.write(route.path + MARKDOWN_TWIN, loaded.markdown);
  });

  try {
    await writeSite(site, routes, pages, stage, problems, progress);
  } catch (error) {
    problems.push(...problemsOf(error));
  }

  const loaded = [...pages.values()];
  const anchorLinks = [...site.anchorLinks, ...loaded.flatMap((page) => page.anchorLinks ?? [])];
  const found = [...problems, ...loaded.flatMap((page) => page.problems ?? [])];
  const isError = ({ kind }: Problem) =>
    kind === undefined || (kind === 'brokenLink' && config.brokenLinks === 'error');
  for (const problem of found) (isError(problem) ? result.errors : result.warnings).push(problem);
  for (const problem of checkAnchors(anchorLinks, (route) => anchorsOf(site, route, pages.get(route))))
    (config.brokenAnchors === 'error' ? result.errors : result.warnings).push(problem);
  result.pages += loaded.filter(({ page }) => page.kind !== 'search').length;
  result.redirects += [...site.redirects.values()].filter(({ to }) => to !== undefined).length;
  return { site, pages };
}

async function writeSite(
  site: Site,
  routes: Route[],
  pages: Map<string, LoadedPage>,
  stage: OutputFolder,
  problems: Problem[],
  progress: Progress,
) {
  progress('Bundling');
  const modules = new Map(
    [...pages.values()].flatMap((page) => page.modules ?? []).map((module) => [module.id, module]),
  );
  const bundled = await bundle(site, [...modules.values()], problems);
  // Begun now, so that the search index is made on its own thread while the pages render.
  const derived = Promise.allSettled(derivations.map(async (derivation) => derivation.make(site, pages)));
  const renderer = new Renderer(site, bundled);
  const writeRoute = (path: string, { html, json }: Rendered) => {
    stage.write(`${path}index.html`, html);
    stage.write(path + DATA_FILE, json);
  };

  await eachPage(routes, 'Rendering pages', progress, ({ path, place }) => {
    const loaded = pages.get(path);
    if (!loaded) return;
    let rendered: Rendered;
    try {
      rendered = renderer.page(path, place, loaded);
    } catch (error) {
      return void problems.push(...problemsOf(error));
    }
    addRenderedLinks(loaded, rendered.html, path, site.targets);
    writeRoute(path, rendered);
  });

  for (const [path, rule] of site.redirects) if (!pages.has(path)) writeRoute(path, renderer.redirect(rule));
  const notFound = renderer.notFound();
  stage.write(NOT_FOUND_PAGE, notFound.html);
  stage.write(NOT_FOUND_DATA, notFound.json);
  for (const made of await derived) {
    if (made.status === 'rejected') throw made.reason;
    for (const [path, content] of made.value) stage.write(path, content);
  }
  for (const [id, items] of site.branches) stage.write(sidebarFile(id), JSON.stringify(items));
  for (const [path, content] of site.targets.plugins.files) stage.write(path, content);
  for (const [path, content] of bundled.files) stage.write(path, content);
  // Last, so that a site's own 404.html or sitemap.xml wins.
  for (const [path, source] of site.targets.assets.files) stage.copy(path, source);
}

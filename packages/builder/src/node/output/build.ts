import { MARKDOWN_TWIN } from '../../client/protocol.ts';
import type { Config } from '../config/loadConfig.ts';
import { localeConfigs } from '../config/locales.ts';
import { withBackgroundHighlight } from '../content/code/withBackgroundHighlight.ts';
import { HostFiles } from '../../plugins/hosting/HostFiles.ts';
import { checkAnchors } from '../links/checkAnchors.ts';
import { problemsOf, type Problem } from '../model/problem.ts';
import { anchorsOf, loadSite, type Site } from '../routes/loadSite.ts';
import type { LoadedPage } from '../routes/route.ts';
import { eachPage, type Progress } from './progress.ts';
import { checkOutputFolder, Stage, type OutputFolder } from './stage.ts';
import { writeSite } from './writeSite.ts';

export interface BuildResult {
  pages: number;
  redirects: number;
  /** If there is one, the output folder was left as it was. */
  errors: Problem[];
  warnings: Problem[];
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
  await withBackgroundHighlight((highlight) =>
    eachPage(routes, 'Compiling pages', progress, async (route) => {
      const loaded = await route.load(site.targets, highlight);
      pages.set(route.path, loaded);
      if (loaded.markdown !== undefined) stage.write(route.path + MARKDOWN_TWIN, loaded.markdown);
    }),
  );

  try {
    await writeSite(site, pages, stage, problems, progress);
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

import { join } from 'node:path';
import { CacheFile } from '../cache/CacheFile.ts';
import { CompileCache } from '../cache/CompileCache.ts';
import { chosenLocales } from '../config/locales.ts';
import { MARKDOWN_FILE } from '../files/paths.ts';
import { callHook } from '../hooks/callHook.ts';
import { checkedFiles } from '../hooks/results.ts';
import { checkAnchors } from '../links/checkAnchors.ts';
import { setupFor, type Config, type Flags, type Setup } from '../model/config.ts';
import { hasOwnCode } from '../model/extras.ts';
import type { LoadedPage } from '../model/page.ts';
import { problemsOf, type Problem, type SharedProblem } from '../model/problem.ts';
import type { Site } from '../model/site.ts';
import { anchorsOf } from '../routes/loadPage.ts';
import { loadSite } from '../routes/loadSite.ts';
import { PluginLoader } from '../routes/plugins/PluginLoader.ts';
import { compilePages } from './compilePages.ts';
import type { Progress } from './progress.ts';
import { checkOutputFolder, Stage, type OutputFolder } from './stage.ts';
import { writeSite } from './writeSite.ts';
import { runWrittenHooks } from './writtenHooks.ts';

export interface BuildResult {
  pages: number;
  redirects: number;
  /** If there is one, the output folder was left as it was. */
  errors: Problem[];
  warnings: Problem[];
}

export async function build(
  config: Config,
  flags: Flags,
  progress: Progress,
  onLocale?: (site: Site, pages: Map<string, LoadedPage>) => void,
): Promise<BuildResult> {
  const locales = chosenLocales(config, flags);
  checkOutputFolder(config, flags.out);
  const servedBy = config.plugins.filter(({ onServe }) => onServe).map(({ name }) => name);
  const [{ base, trailingSlash }] = config.locales;
  const mayEditFiles = config.plugins.some(({ onWritten, cacheKey }) => onWritten && cacheKey === undefined);
  const sharesFiles = flags.cacheFolder !== undefined && !mayEditFiles;
  const stage = new Stage(flags.out, { base, trailingSlash, servedBy }, sharesFiles);
  try {
    const result: BuildResult = { pages: 0, redirects: 0, errors: [], warnings: [] };
    const built: Pick<Site, 'locale' | 'plugins'>[] = [];
    for (const locale of locales) {
      const { site, pages } = await buildLocale(
        setupFor(config, flags, locale),
        stage.folder(locale.folder),
        progress,
        result,
      );
      onLocale?.(site, pages);
      built.push({ locale, plugins: site.plugins });
    }
    if (result.errors.length === 0) await endBuild(config, stage, result);
    if (result.errors.length === 0)
      for (const problem of await runWrittenHooks(config, built, await stage.finish()))
        (problem.kind === 'warning' ? result.warnings : result.errors).push(problem);
    if (result.errors.length === 0) await stage.publish();
    return result;
  } finally {
    await stage.close();
  }
}

async function endBuild(config: Config, stage: OutputFolder, result: BuildResult): Promise<void> {
  // A site's own plugins come before the default ones, and must win over them.
  for (const plugin of config.plugins.toReversed()) {
    try {
      const call = { plugin, hook: 'onBuildEnd', origin: config } as const;
      for (const [path, content] of await callHook(call, async () =>
        checkedFiles(await plugin.onBuildEnd?.()),
      ))
        stage.write(path, content);
    } catch (error) {
      result.errors.push(...problemsOf(error));
    }
  }
}

/** A problem in a partial is found on each page that uses it. The report lists those pages. */
const problemsOfPage = ({ file, problems }: LoadedPage): SharedProblem[] =>
  problems.map((problem) =>
    file && problem.file !== file && MARKDOWN_FILE.test(problem.file)
      ? { ...problem, pages: [file] }
      : problem,
  );

/** Builds one locale into `stage`, and adds its counts and problems to `result`. */
export async function buildLocale(
  setup: Setup,
  stage: OutputFolder,
  progress: Progress,
  result: BuildResult,
): Promise<{ site: Site; pages: Map<string, LoadedPage> }> {
  const { config, flags, locale } = setup;
  progress('Reading the site');
  const loader = new PluginLoader(setup);
  const site = await loadSite(setup, loader);
  const { problems } = site;
  const cacheFile = flags.cacheFolder
    ? new CacheFile(join(flags.cacheFolder, `pages-${locale.code}`))
    : undefined;
  const cache = cacheFile && CompileCache.open(site, cacheFile);
  const pages = await compilePages(site, loader.sources, progress);
  cache?.storeContents();
  try {
    await writeSite(site, pages, stage, progress, cacheFile);
  } catch (error) {
    problems.push(...problemsOf(error));
    // The anchors that a page's code makes are unknown, so links to them are not reported.
    for (const page of pages.values()) if (hasOwnCode(page.modules)) page.anchors = undefined;
  }
  cacheFile?.close();

  const loaded = [...pages.values()];
  const anchorLinks = [...site.anchorLinks, ...loaded.flatMap((page) => page.anchorLinks ?? [])];
  const found = [...problems, ...loaded.flatMap(problemsOfPage)];
  const isError = ({ kind }: Problem) =>
    kind === undefined || (kind === 'brokenLink' && config.brokenLinks === 'error');
  for (const problem of found) (isError(problem) ? result.errors : result.warnings).push(problem);
  const brokenAnchors = checkAnchors(
    anchorLinks,
    (route) => anchorsOf(site, route, pages.get(route)),
    (route, anchor) => pages.get(route)?.reachesAnchor?.(anchor),
  );
  for (const problem of brokenAnchors) {
    const fails = config.brokenAnchors === 'error' && problem.kind !== 'warning';
    (fails ? result.errors : result.warnings).push(problem);
  }
  result.pages += loaded.filter(({ data }) => data.kind !== 'search').length;
  result.redirects += [...site.redirects.values()].filter(({ to }) => to !== undefined).length;
  return { site, pages };
}

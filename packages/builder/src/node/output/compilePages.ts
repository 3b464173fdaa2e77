import { CompileCache } from '../cache/CompileCache.ts';
import { withBackgroundHighlight } from '../content/code/withBackgroundHighlight.ts';
import { parseRequestFor } from '../content/parse/parsePage.ts';
import { gainsFromParsingAhead, parseAhead } from '../content/parse/parseSafely.ts';
import { doneOrWaiting } from '../content/sitePlugins/waits.ts';
import { MARKDOWN_FILE } from '../files/paths.ts';
import type { LoadedPage } from '../model/page.ts';
import type { Route, Site } from '../model/site.ts';
import { loadPage } from '../routes/loadPage.ts';
import type { Sources } from '../routes/Sources.ts';
import { eachPage, type Progress } from './progress.ts';

/** The slow parser may work this many pages ahead of the compiler. */
const PAGES_AHEAD = 16;

function startParsing(route: Route | undefined, site: Site, sources: Sources): void {
  const source = route?.file && MARKDOWN_FILE.test(route.file) ? sources.find(route.file) : undefined;
  if (!source) return;
  const request = parseRequestFor(source, site.config.markdown);
  if (gainsFromParsingAhead(request) && !CompileCache.of(site)?.mayHave(source)) parseAhead(request);
}

/** Every page of a site, by route. */
export async function compilePages(
  site: Site,
  sources: Sources,
  progress: Progress,
): Promise<Map<string, LoadedPage>> {
  const routes = [...site.routes.values()];
  const loading: Promise<LoadedPage>[] = [];
  for (const route of routes.slice(0, PAGES_AHEAD)) startParsing(route, site, sources);
  await withBackgroundHighlight(async (highlight) => {
    await eachPage(routes, (route, index) => {
      progress('Compiling pages', index, routes.length);
      startParsing(routes[index + PAGES_AHEAD], site, sources);
      const page = loadPage(site, route, highlight);
      loading.push(page);
      return doneOrWaiting(page);
    });
    await Promise.all(loading);
  });
  return new Map((await Promise.all(loading)).map((page) => [page.route, page]));
}

import { DATA_FILE, NOT_FOUND_DATA, NOT_FOUND_PAGE, sidebarFile } from '../../client/protocol.ts';
import { bundle } from '../bundle/bundle.ts';
import { addRenderedLinks } from '../links/renderedLinks.ts';
import { problemsOf, type Problem } from '../model/problem.ts';
import { Renderer, type Rendered } from '../render/renderer.ts';
import type { Site } from '../routes/loadSite.ts';
import type { LoadedPage } from '../routes/route.ts';
import { derivations } from './derivedFiles.ts';
import { eachPage, type Progress } from './progress.ts';
import type { OutputFolder } from './stage.ts';

/** Bundles and renders a site whose pages are compiled, and writes its files. */
export async function writeSite(
  site: Site,
  pages: Map<string, LoadedPage>,
  stage: OutputFolder,
  problems: Problem[],
  progress: Progress,
): Promise<void> {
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

  await eachPage([...site.routes.values()], 'Rendering pages', progress, ({ path, place }) => {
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

import { bundleAround } from '../bundle/bundleAround.ts';
import type { CacheFile } from '../cache/CacheFile.ts';
import { addRenderedLinks } from '../links/renderedLinks.ts';
import type { LoadedPage } from '../model/page.ts';
import { problemsOf } from '../model/problem.ts';
import type { Route, Site } from '../model/site.ts';
import { Renderer } from '../render/renderer.ts';
import { listOutputs, type Output, type OutputFiles } from './outputs.ts';
import { eachPage, type Progress } from './progress.ts';
import { releaseMemory } from './releaseMemory.ts';
import { RenderCache } from './RenderCache.ts';
import type { OutputFolder } from './stage.ts';

/** Bundles and renders a site whose pages are compiled, and writes its files. Errors go to `site.problems`. */
export async function writeSite(
  site: Site,
  pages: Map<string, LoadedPage>,
  stage: OutputFolder,
  progress: Progress,
  cacheFile?: CacheFile,
): Promise<void> {
  progress('Bundling');
  releaseMemory();
  const modules = new Map([...pages].map(([route, page]) => [route, page.modules ?? []]));
  const bundled = await bundleAround(site, modules, site.problems);
  if (bundled.shellProblems.length > 0) return;
  const renderer = new Renderer(site, bundled);
  const cache = cacheFile && new RenderCache(site, bundled, cacheFile);

  function load({ path }: Route): LoadedPage {
    const page = pages.get(path);
    if (!page) throw new Error(`${path} was not compiled.`);
    return page;
  }

  let rendered = 0;
  const outputs = listOutputs(site, {
    load,
    render(route) {
      progress('Rendering pages', rendered++, pages.size);
      const page = load(route);
      if (page.modules?.some(({ id }) => !bundled.modules.has(id))) {
        // The bundler has reported the error. The page's code may make anchors, so links to them cannot be checked.
        page.anchors = undefined;
        return { html: '', json: '' };
      }
      const render = () => renderer.page(page, route.place);
      const files = cache?.filesOf(page, render) ?? render();
      addRenderedLinks(page, files.html, site.targets);
      return files;
    },
    redirect: (rule) => renderer.redirect(rule),
    notFound: () => renderer.notFound(),
    bundledFiles: bundled.files,
  });

  async function make(output: Output): Promise<OutputFiles> {
    try {
      return await output.make();
    } catch (error) {
      site.problems.push(...problemsOf(error));
      return [];
    }
  }

  // These start now, so that an output with its own thread is made while the pages render.
  const begun = new Map(outputs.filter(({ isCostly }) => isCostly).map((output) => [output, make(output)]));
  // The loop below awaits each of them, and handles a rejection.
  for (const making of begun.values()) making.catch(() => {});
  await eachPage(outputs, async (output) => {
    for (const [path, content] of await (begun.get(output) ?? make(output))) stage.write(path, content);
  });
}

import { bundleAround, type PartBundle } from '../bundle/bundleAround.ts';
import { isInside } from '../files/paths.ts';
import { checkAnchors } from '../links/checkAnchors.ts';
import type { Setup } from '../model/config.ts';
import { formatProblems } from '../model/formatProblems.ts';
import type { LoadedPage, PageModule } from '../model/page.ts';
import { InputError, problemsOf, type Problem } from '../model/problem.ts';
import type { Route, Site } from '../model/site.ts';
import { urlOf } from '../model/urls.ts';
import { listOutputs, type FileContent, type Output } from '../output/outputs.ts';
import { Renderer, type Rendered } from '../render/renderer.ts';
import { loadSite } from '../routes/loadSite.ts';
import { PluginLoader } from '../routes/plugins/PluginLoader.ts';
import { loadAlone } from './loadAlone.ts';
import { MovedPages } from './MovedPages.ts';
import { compiledAnchors, PageChecks } from './PageChecks.ts';
import type { Resource } from './server.ts';

/** What the locales of one dev server share. */
export interface DevState {
  version: string;
  configProblems: Problem[];
}

/** A site whose pages are compiled when they are asked for. Its methods must be called one at a time. */
export class DevSite {
  site: Site;
  readonly checks: PageChecks;
  private readonly moved = new MovedPages();
  private readonly state: DevState;
  private loader: PluginLoader;
  private outputs: Output[];
  private readonly pages = new Map<string, LoadedPage>();
  private readonly costlyFiles = new Map<Output, Map<string, FileContent>>();
  /** The modules of the pages seen so far. They share one bundle, and so one React. */
  private readonly modules = new Map<string, PageModule[]>();
  private bundled: PartBundle;
  private isBundleStale = false;
  /** The files of every bundle so far, which open tabs may still ask for. */
  private readonly bundledFiles: PartBundle['files'];

  private constructor(state: DevState, site: Site, loader: PluginLoader, bundled: PartBundle) {
    this.state = state;
    this.site = site;
    this.loader = loader;
    this.bundled = bundled;
    this.bundledFiles = new Map(bundled.files);
    this.checks = new PageChecks(site);
    this.followMoves();
    this.outputs = this.listOutputs();
  }

  static async open(setup: Setup, state: DevState): Promise<DevSite> {
    const loader = new PluginLoader(setup);
    const site = await loadSite(setup, loader);
    return new DevSite(state, site, loader, await bundleAround(site, new Map(), []));
  }

  async update(changed: Set<string>, setup: Setup): Promise<void> {
    this.pages.clear();
    this.costlyFiles.clear();
    const isSameConfig = setup.config === this.site.config;
    this.isBundleStale ||= !isSameConfig || [...changed].some((file) => this.bundled.inputs.has(file));
    if (!isSameConfig) this.loader = new PluginLoader(setup);
    if (!isSameConfig || ![...changed].every((file) => this.applyBodyEdit(file))) {
      for (const file of changed) this.loader.sources.forget(file);
      this.site = await loadSite(setup, this.loader);
      this.followMoves();
      this.outputs = this.listOutputs();
    }
    this.checks.restart(this.site, changed, !isSameConfig);
  }

  /** Whether the pages seen so far run this file, or are styled by it. */
  hasBundled(file: string): boolean {
    return this.bundled.inputs.has(file);
  }

  updateCode(): void {
    this.isBundleStale = true;
  }

  /**
   * Redirects the old routes of moved pages, so that open tabs follow. Links to those routes are still broken, as in a
   * build.
   */
  private followMoves(): void {
    const { routes, redirects, targets, locale } = this.site;
    this.moved.update(routes.values(), (file) => this.loader.sources.read(file));
    for (const [from, to] of this.moved.routes)
      if (routes.has(to) && !targets.routes.has(from))
        redirects.set(from, { to: urlOf(to, locale), isTemporary: true });
  }

  /** Most edits change only a page's body, and need not wait for the whole site to be scanned again. */
  private applyBodyEdit(file: string): boolean {
    const { locale, plugins } = this.site;
    // A translation's route holds a copy of its source, and a plugin may use any part of a page that it reads.
    const isCopied = locale.folder !== '' || plugins.folders.some(({ folder }) => isInside(folder, file));
    return !isCopied && this.loader.sources.applyBodyEdit(file);
  }

  /** The faults that belong to no single page. */
  get problems(): Problem[] {
    return [...this.state.configProblems, ...this.site.problems, ...this.bundled.shellProblems];
  }

  async find(path: string): Promise<Resource | undefined> {
    for (const output of this.outputs.filter((other) => other.owns(path)).reverse()) {
      const files = this.costlyFiles.get(output) ?? new Map(await output.make());
      if (output.isCostly) this.costlyFiles.set(output, files);
      const content = files.get(path);
      if (content !== undefined)
        return typeof content === 'object' && 'file' in content ? content : { content };
    }
    return undefined;
  }

  private listOutputs(): Output[] {
    return listOutputs(this.site, {
      load: (route) => this.load(route),
      render: (route) => this.render(route),
      redirect: (rule) => new Renderer(this.site, this.bundled).redirect(rule),
      notFound: () => this.renderWithFallback((renderer) => renderer.notFound(this.notes([]))),
      bundledFiles: this.bundledFiles,
    });
  }

  private notes(problems: Problem[]) {
    return {
      devVersion: this.state.version,
      problems: formatProblems([...this.problems, ...problems], this.site.config.root),
    };
  }

  private async load(route: Route): Promise<LoadedPage> {
    const known = this.site.problems.length;
    const loaded = this.pages.get(route.path) ?? (await loadAlone(this.site, route));
    // What a plugin reports about a page belongs to that page, and goes when the page is fixed.
    loaded.problems.push(...this.site.problems.splice(known));
    this.pages.set(route.path, loaded);
    return loaded;
  }

  private async render(own: Route): Promise<Rendered> {
    const { path, place } = own;
    const loaded = await this.load(own);
    const anchorLinks = loaded.anchorLinks ?? [];
    for (const linked of anchorLinks.flatMap(({ route }) => this.site.routes.get(route) ?? []))
      await this.load(linked);
    const knownAnchors = (route: string) => compiledAnchors(this.site, route, this.pages.get(route));
    const problems = [...loaded.problems, ...checkAnchors(anchorLinks, knownAnchors)];

    try {
      await this.bundleWith(path, loaded.modules ?? []);
      const failed = problems.some(({ kind }) => kind === undefined);
      return new Renderer(this.site, this.bundled).page(loaded, place, {
        ...this.notes(problems),
        failed,
      });
    } catch (error) {
      const emptied = loaded.data.kind === 'doc' ? { ...loaded.data, content: [], toc: [] } : loaded.data;
      const notes = { ...this.notes([...problems, ...problemsOf(error)]), failed: true };
      return this.renderWithFallback((renderer) =>
        renderer.page({ route: path, data: emptied, head: [], problems: [] }, place, notes),
      );
    }
  }

  /**
   * A broken navbar item makes every page fail, even the page that shows the error. So this retries without the
   * navbar.
   */
  private renderWithFallback(render: (renderer: Renderer) => Rendered): Rendered {
    const { site, bundled } = this;
    try {
      return render(new Renderer(site, bundled));
    } catch {
      return render(new Renderer({ ...site, data: { ...site.data, navbar: undefined } }, bundled));
    }
  }

  private async bundleWith(path: string, needed: PageModule[]): Promise<void> {
    if (!this.isBundleStale && needed.every(({ id }) => this.bundled.modules.has(id))) return;
    this.modules.set(path, needed);
    const problems: Problem[] = [];
    try {
      this.bundled = await bundleAround(this.site, this.modules, problems);
    } catch (error) {
      // The fault may be another page's, which must not take this one down.
      const hadOthers = this.modules.size > 1;
      this.modules.clear();
      if (!hadOthers) throw error;
      return this.bundleWith(path, needed);
    }
    this.isBundleStale = false;
    for (const [name, content] of this.bundled.files) this.bundledFiles.set(name, content);
    for (const [route, own] of this.modules)
      if (!own.every(({ id }) => this.bundled.modules.has(id))) this.modules.delete(route);
    if (!this.modules.has(path)) throw new InputError(problems);
  }
}

import {
  DATA_FILE,
  MARKDOWN_TWIN,
  NOT_FOUND_DATA,
  NOT_FOUND_PAGE,
  sidebarFile,
} from '../../client/protocol.ts';
import { bundle, type Bundle } from '../bundle/bundle.ts';
import type { Config } from '../config/loadConfig.ts';
import type { PageModule } from '../content/compile/pageModule.ts';
import type { Source } from '../content/readSource.ts';
import { checkAnchors } from '../links/checkAnchors.ts';
import { derivations, type Derivation } from '../output/derivedFiles.ts';
import { formatProblems, problemsOf, type Problem } from '../model/problem.ts';
import { Renderer, type Rendered } from '../render/renderer.ts';
import { anchorsOf, loadSite, type Site } from '../routes/loadSite.ts';
import type { LoadedPage, Route } from '../routes/route.ts';
import { takeBodyEdit } from './bodyEdit.ts';
import type { Answer } from './server.ts';

/** What the locales of one dev server share. */
export interface DevState {
  version: number;
  configProblems: Problem[];
}

/** A site whose pages are compiled when they are asked for. Its methods must be called one at a time. */
export class DevSite {
  site: Site;
  private readonly state: DevState;
  private readonly sources: Map<string, Source>;
  private readonly pages = new Map<string, LoadedPage>();
  private readonly derived = new Map<Derivation, Map<string, string>>();
  /** The modules of the pages seen so far. They share one bundle, and so one React. */
  private readonly modules = new Map<string, PageModule[]>();
  private bundled: Bundle;
  private isBundleStale = false;
  /** The files of every bundle so far, which open tabs may still ask for. */
  private readonly bundledFiles: Bundle['files'];

  private constructor(state: DevState, site: Site, sources: Map<string, Source>, bundled: Bundle) {
    this.state = state;
    this.site = site;
    this.sources = sources;
    this.bundled = bundled;
    this.bundledFiles = new Map(bundled.files);
  }

  static async open(config: Config, state: DevState): Promise<DevSite> {
    const sources = new Map<string, Source>();
    const site = await loadSite(config, sources);
    return new DevSite(state, site, sources, await bundle(site, [], []));
  }

  async update(changed: Set<string>, config: Config): Promise<void> {
    this.pages.clear();
    this.derived.clear();
    const isSameConfig = config === this.site.config;
    this.isBundleStale ||= !isSameConfig || [...changed].some((file) => this.bundled.inputs.has(file));
    if (!isSameConfig) this.sources.clear();
    else if ([...changed].every((file) => this.takeBodyEdit(file))) return;
    for (const file of changed) this.sources.delete(file);
    this.site = await loadSite(config, this.sources);
  }

  /** Most edits change only a page's body, and need not wait for the whole site to be scanned again. */
  private takeBodyEdit(file: string): boolean {
    const source = this.sources.get(file);
    // A translation's route holds a copy of its source.
    return !!source && !this.site.config.localeFolder && takeBodyEdit(source, this.site.variables);
  }

  /** The faults that belong to no single page. */
  get problems(): Problem[] {
    return [...this.state.configProblems, ...this.site.problems];
  }

  async find(path: string): Promise<Answer | undefined> {
    const { site } = this;
    const file = site.targets.assets.files.get(path);
    if (file) return { file };
    const content =
      this.bundledFiles.get(path.slice(1)) ??
      site.targets.plugins.files.get(path) ??
      (await this.generate(path));
    return content === undefined ? undefined : { content };
  }

  private async generate(path: string): Promise<string | undefined> {
    const { site } = this;
    const derivation = derivations.find((candidate) => candidate.owns(path));
    const derived = derivation && (await this.derive(derivation)).get(path);
    if (derived !== undefined) return derived;
    const branch = [...site.branches].find(([id]) => `/${sidebarFile(id)}` === path);
    if (branch) return JSON.stringify(branch[1]);
    if (path === NOT_FOUND_PAGE || path === NOT_FOUND_DATA) {
      return this.despiteNavbar((renderer) => renderer.notFound(this.notes([])))[
        path === NOT_FOUND_PAGE ? 'html' : 'json'
      ];
    }

    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const name = path.slice(folder.length);
    if (name === MARKDOWN_TWIN) return (await this.load(folder))?.markdown;
    if (name !== 'index.html' && name !== DATA_FILE) return undefined;
    const route = site.routes.get(folder);
    const rule = site.redirects.get(folder);
    const rendered = route
      ? await this.render(route)
      : rule && new Renderer(site, this.bundled).redirect(rule);
    return rendered?.[name === DATA_FILE ? 'json' : 'html'];
  }

  private async derive(derivation: Derivation): Promise<Map<string, string>> {
    for (const path of this.site.routes.keys()) await this.load(path);
    const files = this.derived.get(derivation) ?? new Map(await derivation.make(this.site, this.pages));
    this.derived.set(derivation, files);
    return files;
  }

  private notes(problems: Problem[]) {
    return {
      devVersion: String(this.state.version),
      problems: formatProblems([...this.problems, ...problems], this.site.config.root),
    };
  }

  private async load(path: string): Promise<LoadedPage | undefined> {
    const loaded = this.pages.get(path) ?? (await this.site.routes.get(path)?.load(this.site.targets));
    if (loaded) this.pages.set(path, loaded);
    return loaded;
  }

  private async render({ path, place }: Route): Promise<Rendered | undefined> {
    const loaded = await this.load(path);
    if (!loaded) return undefined;
    const anchorLinks = loaded.anchorLinks ?? [];
    for (const { route } of anchorLinks) await this.load(route);
    // A page's own code may make anchors too. Only a build, which renders every page, can judge links to those.
    const knownAnchors = (route: string) =>
      this.pages.get(route)?.modules?.length ? undefined : anchorsOf(this.site, route, this.pages.get(route));
    const problems = [...(loaded.problems ?? []), ...checkAnchors(anchorLinks, knownAnchors)];

    try {
      await this.bundleWith(path, loaded.modules ?? []);
      const failed = problems.some(({ kind }) => kind === undefined);
      return new Renderer(this.site, this.bundled).page(path, place, loaded, {
        ...this.notes(problems),
        failed,
      });
    } catch (error) {
      const emptied = loaded.page.kind === 'doc' ? { ...loaded.page, content: [], toc: [] } : loaded.page;
      const notes = { ...this.notes([...problems, ...problemsOf(error)]), failed: true };
      return this.despiteNavbar((renderer) => renderer.page(path, place, { page: emptied }, notes));
    }
  }

  /** A faulty navbar item fails every page, the one that reports it included. That one goes without a navbar. */
  private despiteNavbar(render: (renderer: Renderer) => Rendered): Rendered {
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
    const all = new Map([...this.modules.values()].flat().map((module) => [module.id, module]));
    try {
      this.bundled = await bundle(this.site, [...all.values()], []);
    } catch (error) {
      // The fault may be another page's, which must not take this one down.
      const hadOthers = all.size > needed.length;
      this.modules.clear();
      if (!hadOthers) throw error;
      return this.bundleWith(path, needed);
    }
    this.isBundleStale = false;
    for (const [name, content] of this.bundled.files) this.bundledFiles.set(name, content);
  }
}

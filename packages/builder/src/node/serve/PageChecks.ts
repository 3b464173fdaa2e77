import { bundle } from '../bundle/bundle.ts';
import { checkAnchors } from '../links/checkAnchors.ts';
import { hasOwnCode } from '../model/extras.ts';
import type { LoadedPage } from '../model/page.ts';
import { problemsOf, type Problem } from '../model/problem.ts';
import type { Route, Site } from '../model/site.ts';
import { anchorsOf } from '../routes/loadPage.ts';
import { loadAlone } from './loadAlone.ts';

type Findings = Pick<LoadedPage, 'problems' | 'anchors' | 'anchorLinks' | 'modules'>;

/** Finds the problems of the pages that no browser has asked for, one page at a time. */
export class PageChecks {
  private site: Site;
  private readonly findings = new Map<string, Findings>();
  /** The next one is last. */
  private waiting: Route[] = [];
  private code: { ids: string; problems: Problem[] } | undefined;

  constructor(site: Site) {
    this.site = site;
  }

  /** The changed pages go first. If only their bodies changed, the site is the same, and the others' findings hold. */
  restart(site: Site, changed: ReadonlySet<string>, hasNewCode: boolean): void {
    if (site !== this.site) this.findings.clear();
    if (hasNewCode) this.code = undefined;
    this.site = site;
    const routes = [...site.routes.values()].reverse();
    const edited = routes.filter(({ file }) => file && changed.has(file));
    for (const { path } of edited) this.findings.delete(path);
    const first = new Set(edited);
    this.waiting = [
      ...routes.filter((route) => !first.has(route) && !this.findings.has(route.path)),
      ...edited,
    ];
  }

  get isDone(): boolean {
    return this.waiting.length === 0;
  }

  /** Compiles the next page, and gives the faults that stop it from building. */
  async checkNext(): Promise<Problem[]> {
    const route = this.waiting.pop();
    if (!route) return [];
    // The HTML is thrown away, so code needs no highlighting.
    const { problems, anchors, anchorLinks, modules } = await loadAlone(this.site, route, (lines) => lines);
    this.findings.set(route.path, { problems, anchors, anchorLinks, modules });
    return problems.filter(({ kind }) => kind === undefined);
  }

  /** Bundles the pages' own code, unless that is as it was. It may run beside the other methods. */
  async checkCode(): Promise<void> {
    const modules = new Map(
      [...this.findings.values()].flatMap((page) => page.modules ?? []).map((module) => [module.id, module]),
    );
    const ids = [...modules.keys()].sort().join();
    if (this.code?.ids === ids) return;
    const problems: Problem[] = [];
    this.code = { ids, problems };
    try {
      if (modules.size > 0) await bundle(this.site, [...modules.values()], problems);
    } catch (error) {
      problems.push(...problemsOf(error));
    }
  }

  get problems(): Problem[] {
    const { site, findings } = this;
    const pages = [...findings.values()];
    const links = [...site.anchorLinks, ...pages.flatMap(({ anchorLinks = [] }) => anchorLinks)];
    return [
      ...pages.flatMap(({ problems }) => problems),
      ...checkAnchors(links, (route) => compiledAnchors(site, route, findings.get(route))),
      ...(this.code?.problems ?? []),
    ];
  }
}

/** A page's own code may make anchors too. Only a build, which renders every page, can judge links to those. */
export const compiledAnchors = (site: Site, route: string, page: Findings | undefined) =>
  hasOwnCode(page?.modules) ? undefined : anchorsOf(site, route, page);

import { join } from 'node:path';
import { devVersionOf } from '../../client/protocol.ts';
import { chosenLocales } from '../config/locales.ts';
import { isFile, isFolder, isInside, MARKDOWN_FILE } from '../files/paths.ts';
import { setupFor, type Config, type Flags, type Locale, type Setup } from '../model/config.ts';
import { problemsOf, type Problem } from '../model/problem.ts';
import { DevSite, type DevState } from './DevSite.ts';
import type { PageChecks } from './PageChecks.ts';
import type { Resource } from './server.ts';
import type { WatchedPaths } from './watchSite.ts';

/** The dev server's site in all its locales, each of which is loaded when it is first visited. Call one method at a time. */
export class DevLocales implements DevState {
  /** Changes with every edit, and from one run of the server to the next. */
  private edits = Date.now();
  private staticEdits = 0;
  configProblems: Problem[] = [];
  config: Config;
  private readonly flags: Flags;
  private readonly openConfig: (flags: Flags) => Promise<Config>;
  private readonly sites = new Map<string, DevSite>();

  private constructor(flags: Flags, openConfig: DevLocales['openConfig'], config: Config) {
    this.flags = flags;
    this.openConfig = openConfig;
    this.config = config;
  }

  static async open(flags: Flags, openConfig: (flags: Flags) => Promise<Config>): Promise<DevLocales> {
    const locales = new DevLocales(flags, openConfig, await openConfig(flags));
    await locales.siteOf(chosenLocales(locales.config, flags)[0]);
    return locales;
  }

  get version(): string {
    return devVersionOf(this.edits, this.staticEdits);
  }

  /** The faults that belong to no single page. */
  get problems(): Problem[] {
    return [...this.sites.values()].flatMap((site) => site.problems);
  }

  /** The files that plugins read. */
  private get pluginFiles(): string[] {
    return [...this.sites.values()].flatMap(({ site }) => [...site.plugins.watched]);
  }

  get watched(): WatchedPaths {
    const pageFolders = [...this.sites.values()].flatMap(({ site }) => site.targets.folders);
    const folders = new Set([...this.config.staticFolders, ...pageFolders.map(({ folder }) => folder)]);
    return { folders: [...folders], files: this.pluginFiles };
  }

  get checks(): PageChecks[] {
    return [...this.sites.values()].map(({ checks }) => checks);
  }

  /**
   * Updates the sites for changed files. If the config no longer loads, that is reported and the last good one is
   * kept.
   */
  async update(changed: Set<string>): Promise<void> {
    const touches = (folder?: string) => folder && [...changed].some((file) => isInside(folder, file));
    if (![...changed].every((file) => MARKDOWN_FILE.test(file) && !this.pluginFiles.includes(file)))
      await this.reopenConfig();
    // An edit to a translation is checked even if its locale has had no visit.
    for (const locale of this.config.locales)
      if (locale.areas.some(({ translatedFolder }) => touches(translatedFolder))) await this.siteOf(locale);
    for (const [folder, site] of this.sites) {
      const locale = this.config.locales.find((other) => other.folder === folder);
      if (locale) await site.update(changed, this.setupOf(locale));
      else this.sites.delete(folder);
    }
    this.edits++;
    if (this.config.staticFolders.some(touches)) this.staticEdits++;
  }

  /**
   * If all changed files are bundled code or styles, marks the bundles as stale and returns true. This does not reload
   * the config or the site. The config or a plugin may use those files too, so `update` must be called later.
   */
  updateCode(changed: Set<string>): boolean {
    const sites = [...this.sites.values()];
    const isCode = (file: string) =>
      !MARKDOWN_FILE.test(file) && isFile(file) && sites.some((site) => site.hasBundled(file));
    if (![...changed].every(isCode)) return false;
    for (const site of sites) site.updateCode();
    this.edits++;
    return true;
  }

  private async reopenConfig(): Promise<void> {
    const foldersOf = ({ locales }: Config) => locales[0].areas.map(({ folder }) => folder);
    const { root } = this.flags;
    try {
      const config = await this.openConfig(this.flags);
      // Without `docs/`, the site's own folder holds the pages. When it goes under a running server, that is a mistake.
      const docs = join(root, 'docs');
      const hasLostDocs =
        foldersOf(this.config).includes(docs) && !isFolder(docs) && foldersOf(config).includes(root);
      if (!hasLostDocs) this.config = config;
      this.configProblems = [];
    } catch (error) {
      this.configProblems = problemsOf(error);
    }
  }

  /** The locale that a path belongs to, and the path within it. */
  locate(path: string): { locale: Locale; path: string } {
    const { locales } = this.config;
    const locale = locales.findLast(({ folder }) => path.startsWith(`${folder}/`)) ?? locales[0];
    return { locale, path: path.slice(locale.folder.length) };
  }

  async find(fullPath: string): Promise<Resource | undefined> {
    const { locale, path } = this.locate(fullPath);
    return (await this.siteOf(locale)).find(path);
  }

  private setupOf(locale: Locale): Setup {
    return setupFor(this.config, this.flags, locale);
  }

  private async siteOf(locale: Locale): Promise<DevSite> {
    const site = this.sites.get(locale.folder) ?? (await DevSite.open(this.setupOf(locale), this));
    this.sites.set(locale.folder, site);
    return site;
  }
}

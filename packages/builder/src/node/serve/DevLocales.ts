import { loadConfig, type Config, type SiteOptions } from '../config/loadConfig.ts';
import { localeConfigs } from '../config/locales.ts';
import { problemsOf, type Problem } from '../model/problem.ts';
import { MARKDOWN_FILE } from '../files/paths.ts';
import { DevSite, type DevState } from './DevSite.ts';
import type { Answer } from './server.ts';

/** The dev server's site in all its locales, each of which is loaded when it is first visited. Call one method at a time. */
export class DevLocales implements DevState {
  /** Changes with every edit, and from one run of the server to the next. */
  version = Date.now();
  configProblems: Problem[] = [];
  private configs: [Config, ...Config[]];
  private readonly options: SiteOptions;
  private readonly sites = new Map<string, DevSite>();

  private constructor(options: SiteOptions, config: Config) {
    this.options = options;
    this.configs = localeConfigs(config);
  }

  static async open(options: SiteOptions): Promise<DevLocales> {
    const locales = new DevLocales(options, await loadConfig(options));
    await locales.siteOf(locales.config);
    return locales;
  }

  /** That of the default locale. */
  get config(): Config {
    return this.configs[0];
  }

  /** The faults that belong to no single page. */
  get problems(): Problem[] {
    return [...this.sites.values()].flatMap((site) => site.problems);
  }

  /** The files that plugins read. */
  get pluginFiles(): string[] {
    return [...this.sites.values()].flatMap(({ site }) => [...site.targets.plugins.watched]);
  }

  /** Takes in changed files. A config that no longer loads is reported, and the last good one stays. */
  async update(changed: Set<string>): Promise<void> {
    if (![...changed].every((file) => MARKDOWN_FILE.test(file) && !this.pluginFiles.includes(file))) {
      try {
        this.configs = localeConfigs(await loadConfig(this.options));
        this.configProblems = [];
      } catch (error) {
        this.configProblems = problemsOf(error);
      }
    }
    for (const [folder, site] of this.sites) {
      const config = this.configs.find(({ localeFolder }) => localeFolder === folder);
      if (config) await site.update(changed, config);
      else this.sites.delete(folder);
    }
    this.version++;
  }

  /** The locale that a path belongs to, and the path within it. */
  locate(path: string): { config: Config; path: string } {
    const config =
      this.configs.findLast(({ localeFolder }) => path.startsWith(`${localeFolder}/`)) ?? this.config;
    return { config, path: path.slice(config.localeFolder.length) };
  }

  async find(fullPath: string): Promise<Answer | undefined> {
    const { config, path } = this.locate(fullPath);
    return (await this.siteOf(config)).find(path);
  }

  private async siteOf(config: Config): Promise<DevSite> {
    const site = this.sites.get(config.localeFolder) ?? (await DevSite.open(config, this));
    this.sites.set(config.localeFolder, site);
    return site;
  }
}

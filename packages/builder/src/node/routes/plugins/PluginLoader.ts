import { resolve } from 'node:path';
import { isFile } from '../../files/paths.ts';
import { callHook } from '../../hooks/callHook.ts';
import { checkedContent } from '../../hooks/results.ts';
import type { Setup } from '../../model/config.ts';
import type { LecternPlugin, SiteRoutes } from '../../model/plugin.ts';
import type { SiteContent } from '../../model/pluginContent.ts';
import type { SiteHost } from '../../model/pluginHost.ts';
import { problemsOf, type Problem } from '../../model/problem.ts';
import { Sources } from '../Sources.ts';
import { createHost, type HostRecord } from './createHost.ts';

/** What one hook of one plugin added. */
export interface Contribution extends HostRecord {
  plugin: LecternPlugin;
  content: SiteContent;
}

const emptyRecord = (): HostRecord => ({ problems: [], folders: [], drafts: [] });

/** The bundler would report a missing file too, but it cannot tell which plugin named it. */
function withExistingFiles(content: SiteContent, root: string): SiteContent {
  for (const key of ['styles', 'scripts'] as const) {
    const missing = content[key]?.find((path) => !isFile(resolve(root, path)));
    if (missing !== undefined)
      throw new Error(
        `"${missing}" in "${key}" does not exist. Give a full path, or one relative to the site's folder.`,
      );
  }
  return content;
}

/** Runs the plugins' load stage for one locale. The dev server keeps it while only pages are edited. */
export class PluginLoader {
  readonly host: SiteHost;
  readonly sources: Sources;
  readonly watched = new Set<string>();
  private readonly setup: Setup;
  private readonly kept = new Map<LecternPlugin, Contribution>();
  private record = emptyRecord();

  constructor(setup: Setup) {
    this.setup = setup;
    this.sources = new Sources(setup.config.variables);
    this.host = createHost(setup, this.sources, this.watched, () => this.record);
  }

  /** Runs each plugin's `load`. On later calls, only the plugins that read pages run again. */
  async load(): Promise<Contribution[]> {
    const contributions: Contribution[] = [];
    for (const plugin of this.setup.config.plugins.filter(({ load }) => load)) {
      const loaded =
        this.kept.get(plugin) ?? (await this.run(plugin, 'load', () => plugin.load?.(this.host)));
      if (loaded.folders.length === 0) this.kept.set(plugin, loaded);
      contributions.push(loaded);
    }
    return contributions;
  }

  afterLoad(plugin: LecternPlugin, routes: SiteRoutes): Promise<Contribution> {
    return this.run(plugin, 'onLoaded', () => plugin.onLoaded?.(routes, this.host));
  }

  /** Where the reports of later hooks go. */
  reportTo(problems: Problem[]): void {
    this.record = { ...emptyRecord(), problems };
  }

  private async run(
    plugin: LecternPlugin,
    hook: 'load' | 'onLoaded',
    work: () => Promise<SiteContent | void> | SiteContent | void,
  ): Promise<Contribution> {
    const record = emptyRecord();
    this.record = record;
    let content: SiteContent = {};
    try {
      content = await callHook({ plugin, hook, origin: this.setup.config }, async () =>
        withExistingFiles(checkedContent(await work()), this.setup.config.root),
      );
    } catch (error) {
      record.problems.push(...problemsOf(error));
    }
    return { ...record, plugin, content };
  }
}

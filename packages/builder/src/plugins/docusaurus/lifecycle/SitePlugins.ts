import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Problem } from '@lectern/theme/model';
import { isInside } from '../../../toolkit.ts';
import { watchWrapping } from '../config/standIn.ts';
import { fieldsOf, type Fields } from '../values.ts';
import type { PluginContext } from './context.ts';
import { failureOf, type Entry } from './Entry.ts';
import { PluginInstance } from './PluginInstance.ts';

export interface AddedRoute {
  plugin: PluginInstance;
  config: Fields;
}

/** By a plugin's name, and then by its id. */
export type ByPlugin = Record<string, Record<string, unknown>>;

/** A site's own plugins, and what they have made for one locale. */
export class SitePlugins {
  /** What `setGlobalData` was given. */
  readonly globalData: ByPlugin = {};
  /** The folders from `getThemePath`, in the order of the plugins. Of two that have a component, the later wins. */
  readonly themePaths: string[] = [];
  readonly instances: PluginInstance[] = [];
  readonly routes: AddedRoute[] = [];
  readonly clientModules: string[] = [];
  /** Files, folders and globs. */
  readonly watched: string[] = [];
  /** Docusaurus's own plugins that one of the site's calls, as entries of a config. */
  readonly wrapped: unknown[] = [];
  readonly problems: Problem[] = [];
  readonly context: PluginContext;

  private constructor(context: PluginContext) {
    this.context = context;
  }

  /** Sets the plugins up, and takes each through `loadContent` and `contentLoaded`. */
  static async load(entries: Entry[], context: PluginContext): Promise<SitePlugins> {
    const all = new SitePlugins(context);
    for (const entry of entries) await all.add(entry);
    await Promise.all(
      all.instances.map(async (plugin) => {
        plugin.members.content = await plugin.call('loadContent');
      }),
    );
    for (const plugin of all.instances) {
      const { content, hasFailed } = plugin.members;
      if (!hasFailed) await plugin.call('contentLoaded', { content, actions: all.actionsOf(plugin) });
      all.themePaths.push(...(await plugin.paths('getThemePath')));
      all.clientModules.push(...(await plugin.paths('getClientModules')));
      all.watched.push(...(await plugin.paths('getPathsToWatch')));
    }
    return all;
  }

  /** Runs `allContentLoaded`, and gives the routes that it adds. `builtIn` is the content of the docs and blogs. */
  async finishContent(builtIn: ByPlugin): Promise<AddedRoute[]> {
    const allContent = { ...builtIn };
    for (const { name, id, members } of this.instances)
      allContent[name] = { ...allContent[name], [id]: members.content };
    const routes: AddedRoute[] = [];
    for (const plugin of this.instances)
      await plugin.call('allContentLoaded', { allContent, actions: this.actionsOf(plugin, routes) });
    return routes;
  }

  /** Writes a file of `.docusaurus`, and gives its full path. */
  generate(path: string, data: unknown): string {
    const file = join(this.context.generatedFilesDir, path);
    if (!isInside(this.context.generatedFilesDir, file))
      throw new Error(`"${path}" lies outside the folder of generated files.`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof data === 'string' ? data : JSON.stringify(data));
    return file;
  }

  private async add(entry: Entry): Promise<void> {
    const report = (problem: Problem) => void this.problems.push(problem);
    const calls = watchWrapping(this.context);
    try {
      const plugin = await PluginInstance.create(entry, this.context, report);
      if (plugin && calls.length === 0) this.instances.push(plugin);
      if (typeof plugin?.members.lecternNotice === 'string') plugin.warn(plugin.members.lecternNotice);
    } catch (error) {
      if (calls.length === 0) report(failureOf(entry, 'setup', error));
    }
    for (const [name, options] of calls) {
      this.wrapped.push([
        name,
        typeof options === 'object' ? { ...entry.options, ...options } : entry.options,
      ]);
      const message = `The plugin "${entry.label}" extends "${name}". Its options are used, but what it adds is left out.`;
      report({ ...entry.place, kind: 'warning', message });
    }
  }

  private actionsOf(plugin: PluginInstance, routes = this.routes) {
    const { name, id } = plugin;
    return {
      addRoute: (config: unknown) => void routes.push({ plugin, config: fieldsOf(config) }),
      createData: async (file: string, data: unknown) => this.generate(join(name, id, file), data),
      setGlobalData: (data: unknown) => {
        const earlier = this.globalData[name]?.[id];
        // What `allContentLoaded` sets is added to what `contentLoaded` did.
        const merged = earlier && routes !== this.routes ? { ...fieldsOf(earlier), ...fieldsOf(data) } : data;
        this.globalData[name] = { ...this.globalData[name], [id]: merged };
      },
    };
  }
}

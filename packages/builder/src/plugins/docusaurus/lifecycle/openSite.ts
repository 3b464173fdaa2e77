import { statSync } from 'node:fs';
import type { ConfigTools, DataFile, LecternPlugin, SiteHost } from '../../../toolkit.ts';
import type { BlogPlugin } from '../../index.ts';
import { runForLocales } from '../config/currentLocale.ts';
import { inSiteFolder } from '../config/inSiteFolder.ts';
import { runConfig } from '../config/runConfig.ts';
import { SiteModules } from '../config/SiteModules.ts';
import { fieldsOf, itemsOf } from '../values.ts';
import { apiReferences } from './apiReferences.ts';
import { createContext, defaultLocaleOf } from './context.ts';
import { lifecyclePlugin } from './lifecyclePlugin.ts';
import { readEntries, type Entries } from './readEntries.ts';
import { SitePlugins } from './SitePlugins.ts';
import { watchedFiles } from './watchedFiles.ts';

interface OpenedSite {
  /** The config, in which only the plugins and presets that were not run are left. */
  data: DataFile;
  /** The config as written, and its value in each other locale if it asks which one is being built. */
  written: { data: DataFile; otherConfigs: Map<string, unknown> };
  /** The keys of `themeConfig` that the site's plugins have read. */
  themeKeys: ReadonlySet<string>;
  /** Lectern plugins that pass on what the site's plugins make. */
  plugins: LecternPlugin[];
  pluginsOf(site: SiteHost): SitePlugins;
  /** To be filled with the site's blogs by their ids, since its plugins may read their posts. */
  blogs: Map<string, BlogPlugin | undefined>;
}

interface Run {
  entries: Entries;
  plugins: SitePlugins;
  themeKeys: Set<string>;
}

/**
 * The dev server's last runs, by config file and locale. It reads the config after every edit, and a plugin may be
 * slow, or write files and so trigger the next read. So plugins run again only if a file of theirs has changed.
 */
const kept = new Map<string, { run: Run; stamp: string; stampNow(): string }>();

const stampOf = (files: string[]) =>
  files.map((file) => `${file} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`).join();

/** Runs a site's config and then its plugins, so that the pages which those generate are there for the scan. */
export async function openSite(file: string, tools: ConfigTools): Promise<OpenedSite> {
  const modules = new SiteModules(file);
  const { data, otherConfigs } = await inSiteFolder(tools, () =>
    runForLocales(() => runConfig(file, modules)),
  );
  const config = fieldsOf(data.value);

  async function runFor(locale: string): Promise<Run> {
    const key = `${file} ${locale}`;
    const last = kept.get(key);
    if (last && last.stamp === last.stampNow()) return last.run;
    const themeKeys = new Set<string>();
    const context = createContext(file, config, locale, (name) => themeKeys.add(name));
    const run = await inSiteFolder(tools, async () => {
      const entries = await readEntries(data, context, modules);
      return { entries, themeKeys, plugins: await SitePlugins.load(entries.own, context) };
    });
    run.plugins.problems.push(...run.entries.problems);
    const stampNow = () => stampOf([...modules.files, ...watchedFiles(run.plugins.watched)]);
    const hasFailed = run.plugins.problems.some(({ kind }) => kind === undefined);
    if (tools.isDev && !hasFailed) kept.set(key, { run, stamp: stampNow(), stampNow });
    return run;
  }

  const { entries, plugins: first, themeKeys } = await runFor(defaultLocaleOf(config));
  const byLocale = new Map([[first.context.i18n.currentLocale, first]]);
  const pluginsOf = ({ locale }: SiteHost) => byLocale.get(locale.code) ?? first;
  const blogs: OpenedSite['blogs'] = new Map();
  const lifecycle = lifecyclePlugin({
    blogs,
    data,
    modules,
    pluginsOf,
    async prepare({ locale: { code } }) {
      if (!byLocale.has(code)) byLocale.set(code, (await runFor(code)).plugins);
    },
  });
  const plugins = [...entries.others.plugins, ...itemsOf(first.wrapped)];
  return {
    data: { ...data, value: { ...config, presets: entries.others.presets, plugins, themes: [] } },
    written: { data, otherConfigs },
    themeKeys,
    blogs,
    plugins: [lifecycle, ...(await apiReferences(entries.apis, file, tools))],
    pluginsOf,
  };
}

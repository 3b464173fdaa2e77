import type { Settings } from './Settings.ts';
import { defaultOf } from './SiteModules.ts';
import { packageOf } from './standIn.ts';

export interface PluginUse {
  /** Without its scope and prefix, such as `content-docs`. */
  name: string;
  /** As the config wrote it. */
  written: string;
  value: unknown;
}

export function readEntry(entry: unknown): PluginUse {
  const [plugin, value] = Array.isArray(entry) ? entry : [entry];
  const written =
    packageOf(plugin) ?? (typeof plugin === 'function' && plugin.name ? plugin.name : 'an inline plugin');
  return { name: written.replace(/^@docusaurus\/(plugin-|preset-|theme-)?/, ''), written, value };
}

const PRESET_PARTS = {
  docs: 'content-docs',
  blog: 'content-blog',
  pages: 'content-pages',
  theme: 'classic',
  sitemap: 'sitemap',
  svgr: 'svgr',
  debug: 'debug',
  gtag: 'google-gtag',
};
const ON_BY_DEFAULT = new Set(['docs', 'blog', 'pages', 'theme']);

/** The plugins and themes of a config, with the classic preset spelled out. */
export function listPlugins(config: Settings): PluginUse[] {
  const presets = config.list('presets').filter(Boolean).map(readEntry);
  const fromPresets = presets.flatMap((preset): PluginUse[] => {
    if (preset.name !== 'classic') return [preset];
    const options = config.adopt(preset.value, 'presets').ignore('googleTagManager');
    return Object.entries(PRESET_PARTS).flatMap(([key, name]) => {
      const value = options.get(key);
      return value === false || (value === undefined && !ON_BY_DEFAULT.has(key))
        ? []
        : [{ name, written: key, value }];
    });
  });
  return [
    ...fromPresets,
    ...[...config.list('plugins'), ...config.list('themes')].filter(Boolean).map(readEntry),
  ];
}

/** A site's remark or rehype plugins, without those whose work Lectern does. */
export function markdownPlugins(entries: unknown[]): { kept: unknown[]; replaced: string[] } {
  const uses = entries.filter(Boolean).map((given) => {
    const [plugin, ...options] = Array.isArray(given) ? given : [given];
    const isModule = defaultOf(plugin) !== plugin;
    const unwrapped = options.length > 0 ? [defaultOf(plugin), ...options] : defaultOf(plugin);
    return { entry: isModule ? unwrapped : given, name: packageOf(plugin) };
  });
  return {
    kept: uses.filter(({ name }) => !name).map(({ entry }) => entry),
    replaced: uses.flatMap(({ name }) => name ?? []),
  };
}

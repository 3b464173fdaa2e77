import { fieldOf } from '../../../../toolkit.ts';
import { standIn } from '../../config/standIn.ts';
import { fieldsOf, itemsOf, type Fields } from '../../values.ts';
import type { SitePlugins } from '../SitePlugins.ts';

/** The parts of a webpack config that mean the same to another bundler. */
export interface WebpackSettings {
  /** A name that ends in `$` matches only itself. `false` stands for an empty module. */
  aliases: Map<string, string | false>;
  /** From a name in the code to the code that replaces it. */
  defined: Record<string, string>;
  /** From a package to the expression that stands for it. */
  externals: Map<string, string>;
  /** Tried before the usual ones. */
  extensions: string[];
  /** Files that are imported as text. */
  textFiles: RegExp[];
}

/** `DefinePlugin` takes a string as code, and an object as more definitions. */
function definitionsOf(value: unknown, name = ''): [string, string][] {
  const members = Array.isArray(value) ? [] : Object.entries(fieldsOf(value));
  if (members.length > 0)
    return members.flatMap(([key, member]) => definitionsOf(member, name ? `${name}.${key}` : key));
  const code =
    typeof value === 'object' && !(value instanceof RegExp) ? JSON.stringify(value) : String(value);
  return name && !name.startsWith('typeof ') ? [[name, code]] : [];
}

function nameOf(plugin: unknown): string {
  const name = fieldOf(plugin, 'name');
  return typeof name === 'string' ? name : String(Object(plugin).constructor?.name);
}

/** Adds one config to the settings, and gives the names of the webpack plugins in it that cannot run. */
function read(config: Fields, settings: WebpackSettings): string[] {
  const { alias, fallback, extensions } = fieldsOf(config.resolve);
  const missing = Object.entries(fieldsOf(fallback)).map(([name, target]) => [`${name}$`, target] as const);
  for (const [name, target] of [...missing, ...Object.entries(fieldsOf(alias))])
    settings.aliases.set(name, target ? String(itemsOf(target)[0]) : false);
  settings.extensions.push(
    ...itemsOf(extensions)
      .map(String)
      .filter((extension) => extension !== '...'),
  );
  for (const [name, code] of itemsOf(config.externals).flatMap((some) => Object.entries(fieldsOf(some))))
    if (typeof code === 'string' && /^[\w$.]+$/.test(code)) settings.externals.set(name, code);
  for (const { test, type, use, loader } of itemsOf(fieldOf(config.module, 'rules')).map(fieldsOf))
    if (test instanceof RegExp && (type === 'asset/source' || String(use ?? loader).includes('raw-loader')))
      settings.textFiles.push(test);

  return itemsOf(config.plugins).flatMap((plugin) => {
    if (nameOf(plugin) !== 'DefinePlugin') return nameOf(plugin);
    // Rspack's keeps its argument under the second name.
    const given = fieldOf(plugin, 'definitions') ?? itemsOf(fieldOf(plugin, '_args'))[0];
    Object.assign(settings.defined, Object.fromEntries(definitionsOf(given)));
    return [];
  });
}

/** What the plugins' `configureWebpack` methods ask for, whether they return it or change the config in place. */
export async function webpackSettings({ instances, context }: SitePlugins, isServer: boolean) {
  const settings: WebpackSettings = {
    aliases: new Map(),
    defined: {},
    externals: new Map(),
    extensions: [],
    textFiles: [],
  };
  const tools = {
    currentBundler: { name: 'webpack', instance: standIn('webpack') },
    getStyleLoaders: () => [],
    getJSLoader: () => ({}),
  };
  for (const plugin of instances.filter((other) => other.has('configureWebpack'))) {
    const config = {
      name: isServer ? 'server' : 'client',
      mode: process.env.NODE_ENV,
      output: { path: context.outDir, publicPath: context.baseUrl },
      resolve: { alias: {}, fallback: {}, extensions: [], modules: [] },
      module: { rules: [] },
      optimization: {},
      plugins: [],
    };
    const added = await plugin.call('configureWebpack', config, isServer, tools, plugin.members.content);
    for (const name of new Set([config, fieldsOf(added)].flatMap((some) => read(some, settings))))
      plugin.warn(`adds the webpack plugin "${name}", which is left out`);
  }
  return settings;
}

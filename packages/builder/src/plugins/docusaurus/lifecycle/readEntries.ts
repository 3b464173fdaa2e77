import { dirname } from 'node:path';
import type { Place, Problem } from '@lectern/theme/model';
import { fieldOf, findPlace, type DataFile } from '../../../toolkit.ts';
import { readEntry } from '../config/plugins.ts';
import { defaultOf, type SiteModules } from '../config/SiteModules.ts';
import { fieldsOf, itemsOf, type Fields } from '../values.ts';
import type { PluginContext } from './context.ts';
import { COUNTERPARTS } from './counterparts.ts';
import { failureOf, type Entry } from './Entry.ts';

export interface Entries {
  /** The plugins and themes to run. */
  own: Entry[];
  /** What Lectern maps to its own features, or reports as left out. */
  others: { presets: unknown[]; plugins: unknown[] };
  /** The options of the plugins that show an OpenAPI description. */
  apis: { name: string; options: Fields; place: Place }[];
  problems: Problem[];
}

/** Docusaurus's own plugins, by any of their names, and the search plugins. None of them is run. */
const MAPPED =
  /^(@docusaurus\/|(classic|content-(docs|blog|pages)|client-redirects|sitemap|svgr|debug|mermaid|live-codeblock|google-(gtag|analytics)|search-algolia)$)|search-local|lunr-search/;
/** Every site has search and a "Copy page" button, and the API reference has its own theme. */
const NEEDLESS = /search-pagefind|plugin-copy-page-button|theme-(openapi-docs|redoc)$/;
const API_PLUGINS = /^(redocusaurus|(docusaurus-plugin-)?(openapi-docs|redoc))$/;

/** The packages that a short name may stand for, in the order in which Docusaurus tries them. */
function fullNames(name: string, kind: string): string[] {
  const [, scope, rest] = /^(@[^/]+)(?:\/(.+))?$/.exec(name) ?? [];
  if (!scope) return [name, `@docusaurus/${kind}-${name}`, `docusaurus-${kind}-${name}`];
  return rest ? [name, `${scope}/docusaurus-${kind}-${rest}`] : [`${scope}/docusaurus-${kind}`];
}

/** Runs the presets of a config, and loads each plugin and theme that Lectern has no feature for. */
export async function readEntries(
  data: DataFile,
  context: PluginContext,
  modules: SiteModules,
): Promise<Entries> {
  const found: Entries = { own: [], others: { presets: [], plugins: [] }, apis: [], problems: [] };

  async function load(given: unknown, kind: 'preset' | 'plugin' | 'theme'): Promise<Entry | undefined> {
    const { name, written, value } = readEntry(given);
    const [plugin] = itemsOf(given);
    const label = written.replace(`${dirname(data.file)}/`, './');
    const place = findPlace(data.file, data.source, [`${kind}s`, label]);
    const entry = { label, place, file: data.file, isLocal: true, options: fieldsOf(value) };
    const counterpart = COUNTERPARTS.get(name.replace(/^docusaurus-plugin-/, ''));
    if (counterpart) return { ...entry, create: counterpart, exports: {} };
    if (NEEDLESS.test(written)) return undefined;
    if (API_PLUGINS.test(written))
      return void found.apis.push({ name: written, options: entry.options, place });

    const leave = () => void found.others[kind === 'preset' ? 'presets' : 'plugins'].push(given);
    if (MAPPED.test(written)) return leave();
    if (typeof plugin !== 'string') {
      const create = defaultOf(plugin);
      const isStandIn = typeof plugin === 'function' && typeof plugin.name !== 'string';
      return isStandIn || typeof create !== 'function' ? leave() : { ...entry, create, exports: plugin };
    }
    const file = fullNames(plugin, kind)
      .map((full) => modules.resolve(full))
      .find(Boolean);
    if (file === undefined) return leave();
    const loaded = { ...entry, file, isLocal: !/[\\/]node_modules[\\/]/.test(file) };
    try {
      const exports = await modules.run(file);
      return { ...loaded, create: defaultOf(exports), exports };
    } catch (error) {
      return void found.problems.push(failureOf(loaded, 'setup', error));
    }
  }

  const sources: unknown[] = [];
  for (const given of itemsOf(fieldOf(data.value, 'presets'))) {
    const preset = await load(given, 'preset');
    const tagManager = fieldOf(readEntry(given).value, 'googleTagManager');
    if (!preset && tagManager) sources.push({ plugins: [['google-tag-manager', tagManager]] });
    try {
      if (typeof preset?.create === 'function') sources.push(await preset.create(context, preset.options));
    } catch (error) {
      if (preset) found.problems.push(failureOf(preset, 'setup', error));
    }
  }
  for (const group of [sources, [data.value]])
    for (const kind of ['plugin', 'theme'] as const)
      for (const given of group.flatMap((source) => itemsOf(fieldOf(source, `${kind}s`)))) {
        const entry = await load(given, kind);
        if (entry) found.own.push(entry);
      }
  return found;
}

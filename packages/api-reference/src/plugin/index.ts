import type { Plugin, PluginHost } from '@lectern/theme/model';
import type { ApiReferenceOptions } from './options.ts';

export type { ApiReferenceOptions };

/** Adds one API to a site: a front page, a page for each resource, and the bundled description. */
export function apiReference(options: ApiReferenceOptions): Plugin {
  const finishers = new WeakMap<PluginHost, (() => Record<string, string>) | undefined>();
  return {
    name: 'apiReference',
    // Reading the config alone should not cost the time that the parsers take to load.
    async load(site) {
      const { finish, ...content } = await (
        await import('./pluginContent.ts')
      ).pluginContent({ ...options }, site);
      finishers.set(site, finish);
      return content;
    },
    onFinish: (_, site) => finishers.get(site)?.(),
    // This compares any API's description, because an API that was removed has no plugin call of its own.
    onCompare: async (file) =>
      file.path.endsWith('/openapi.json')
        ? (await import('./compareBuilds.ts')).compareBuilds(file)
        : undefined,
  };
}

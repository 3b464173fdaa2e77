import type { Plugin } from '@lectern/theme/model';
import type { ApiReferenceOptions } from './options.ts';

export type { ApiReferenceOptions };

/** Adds one API to a site: a front page, a page for each resource, and the bundled description. */
export function apiReference(options: ApiReferenceOptions): Plugin {
  return {
    name: 'apiReference',
    // Reading the config alone should not cost the time that the parsers take to load.
    load: async (site) => (await import('./pluginContent.ts')).pluginContent({ ...options }, site),
  };
}

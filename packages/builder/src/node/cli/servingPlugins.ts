import { join } from 'node:path';
import { readMarker } from '../files/marker.ts';
import type { Config, ConfigOrigin, Flags } from '../model/config.ts';
import { defaultServingPlugins, flaggedPlugins } from './defaultPlugins.ts';

/** The plugins for `preview`. A build can be served without its sources, unless one of their plugins answers requests. */
export async function servingPlugins(flags: Flags): Promise<ConfigOrigin & Pick<Config, 'plugins'>> {
  const plugins = await defaultServingPlugins();
  const needed = readMarker(flags.out)?.servedBy ?? [];
  // They are counted, because a site's own plugin may have the name of a default one.
  if (needed.length > plugins.length) return (await import('./openConfig.ts')).openConfig(flags);
  return {
    plugins: [...plugins, ...(await flaggedPlugins(flags))],
    root: flags.root,
    placeOf: () => ({ file: join(flags.root, 'lectern.config.ts'), line: 1 }),
  };
}

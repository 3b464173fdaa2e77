import { join } from 'node:path';
import { readMarker } from '../files/marker.ts';
import type { Config, ConfigOrigin, Flags } from '../model/config.ts';
import { defaultPlugins } from './defaultPlugins.ts';

/** The plugins for `preview`. A build can be served without its sources, unless one of their plugins answers requests. */
export async function servingPlugins(flags: Flags): Promise<ConfigOrigin & Pick<Config, 'plugins'>> {
  const { first, last } = defaultPlugins();
  const plugins = [...first, ...last];
  const needed = readMarker(flags.out)?.servedBy ?? [];
  if (needed.some((name) => !plugins.some((plugin) => plugin.name === name)))
    return (await import('./openConfig.ts')).openConfig(flags);
  return {
    plugins,
    root: flags.root,
    placeOf: () => ({ file: join(flags.root, 'lectern.config.ts'), line: 1 }),
  };
}

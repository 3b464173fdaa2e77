import { loadConfig } from '../config/loadConfig.ts';
import type { Config, Flags } from '../model/config.ts';
import type { LecternPlugin } from '../model/plugin.ts';
import { defaultPlugins, flaggedPlugins } from './defaultPlugins.ts';

/** A site's config, with the default plugins, and then those that a command adds. */
export async function openConfig(flags: Flags, added: LecternPlugin[] = []): Promise<Config> {
  const [{ first, last }, flagged] = await Promise.all([defaultPlugins(), flaggedPlugins(flags)]);
  return loadConfig(flags, { first, last: [...last, ...flagged, ...added] });
}

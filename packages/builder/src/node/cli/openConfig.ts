import { loadConfig } from '../config/loadConfig.ts';
import type { Config, Flags } from '../model/config.ts';
import { defaultPlugins, flaggedPlugins } from './defaultPlugins.ts';

/** A site's config, with the default plugins. */
export async function openConfig(flags: Flags): Promise<Config> {
  const [{ first, last }, flagged] = await Promise.all([defaultPlugins(), flaggedPlugins(flags)]);
  return loadConfig(flags, { first, last: [...last, ...flagged] });
}

import { loadConfig } from '../config/loadConfig.ts';
import type { Config, Flags } from '../model/config.ts';
import { defaultPlugins } from './defaultPlugins.ts';

/** A site's config, with the default plugins. */
export const openConfig = async (flags: Flags): Promise<Config> => loadConfig(flags, await defaultPlugins());

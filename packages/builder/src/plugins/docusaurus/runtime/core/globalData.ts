import globalData from '@generated/globalData';
import { DEFAULT_PLUGIN_ID, found, type DataOptions } from './plugins.ts';

export const useGlobalData = () => globalData;

export const useAllPluginInstancesData = (name: string, options?: DataOptions) =>
  found(globalData[name], `global data of the plugin "${name}"`, options);

export const usePluginData = (name: string, id = DEFAULT_PLUGIN_ID, options?: DataOptions) =>
  found(globalData[name]?.[id], `global data of the plugin "${name}" with the id "${id}"`, options);

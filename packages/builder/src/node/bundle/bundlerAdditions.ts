import type { Plugin, PluginOption } from 'vite';
import { callHook, callHookSync } from '../hooks/callHook.ts';
import { checkedAdditions, checkedText } from '../hooks/results.ts';
import type { Site } from '../model/site.ts';

async function flatten(options: PluginOption[]): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  for (const option of options) {
    const value = await option;
    if (value) plugins.push(...(Array.isArray(value) ? await flatten(value) : [value]));
  }
  return plugins;
}

/** The Vite plugins and aliases that the site's plugins add. `owners` maps a Vite plugin's name to the plugin that added it. */
export async function bundlerAdditions({ config, plugins: { host } }: Site, target: 'browser' | 'server') {
  const plugins: Plugin[] = [];
  const owners = new Map<string, string>();
  const alias: Record<string, string> = {};
  const advisers: ((specifier: string) => string | undefined)[] = [];
  for (const plugin of config.plugins) {
    const call = { plugin, hook: 'onBundle', origin: config } as const;
    await callHook(call, async () => {
      const added = checkedAdditions(await plugin.onBundle?.(target, host));
      if (!added) return;
      advisers.push((specifier) => callHookSync(call, () => added.adviceFor?.(specifier), checkedText));
      Object.assign(alias, added.alias);
      for (const vitePlugin of await flatten((added.plugins ?? []) as PluginOption[])) {
        plugins.push(vitePlugin);
        owners.set(vitePlugin.name, plugin.name);
      }
    });
  }
  const adviceFor = (specifier: string) => advisers.map((advise) => advise(specifier)).find(Boolean);
  return { plugins, owners, alias, adviceFor };
}

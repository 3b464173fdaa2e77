import { z } from 'zod';
import type { HookName, LecternPlugin } from '../model/plugin.ts';
import { nearest } from '../model/suggest.ts';

const HOOKS = Object.keys({
  onConfig: true,
  load: true,
  onLoaded: true,
  onSource: true,
  onCompile: true,
  onImport: true,
  onPage: true,
  onBundle: true,
  onHtml: true,
  onFinish: true,
  onBuildEnd: true,
  onWritten: true,
  onCompare: true,
  onServe: true,
} satisfies Record<HookName, true>);

export const isPlugin = (value: unknown): value is LecternPlugin =>
  typeof value === 'object' &&
  value !== null &&
  HOOKS.some((hook) => typeof Reflect.get(value, hook) === 'function');

export const pluginSchema = z.custom<LecternPlugin>(
  isPlugin,
  `must be a plugin: the result of a call such as blog({ … }), or an object with one of the hooks ${HOOKS.join(', ')}.`,
);

/** A warning for each method that looks like a hook with a typo. A plugin may have other methods of its own. */
export function misspelledHooks(plugin: LecternPlugin): { key: string; message: string }[] {
  return Object.keys(plugin).flatMap((key) => {
    const meant = /^on[A-Z]/.test(key) && !HOOKS.includes(key) && nearest(key, HOOKS);
    return meant
      ? {
          key,
          message: `The plugin "${plugin.name}" has "${key}", which is not a hook. Did you mean "${meant}"?`,
        }
      : [];
  });
}

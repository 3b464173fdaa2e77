import type { DataFile } from '../files/loadDataFile.ts';
import { callHook, callHookSync, type HookCall } from '../hooks/callHook.ts';
import { refuseConfig } from '../hooks/changesInPlace.ts';
import { isPlugin, misspelledHooks } from '../hooks/pluginSchema.ts';
import { checkedText, reportInto } from '../hooks/results.ts';
import type { Conventions } from '../model/area.ts';
import type { Flags } from '../model/config.ts';
import { fieldOf } from '../model/fieldOf.ts';
import { findPlace } from '../model/lines.ts';
import type { ConfigTools, LecternPlugin } from '../model/plugin.ts';
import { problemsOf, type Problem } from '../model/problem.ts';
import { lecternConventions } from './conventions.ts';
import { validate } from './validate.ts';

/** The plugins that every site has. A site's own run between the two lists. */
export interface DefaultPlugins {
  first: LecternPlugin[];
  last: LecternPlugin[];
}

interface AmendedConfig {
  data: DataFile;
  plugins: LecternPlugin[];
  conventions: Conventions;
  problems: Problem[];
}

const asObject = (value: unknown) => (typeof value === 'object' ? { ...value } : {});

/** A plugin's conventions are called long after its hook has run, and a fault in one must still name it. */
function guarded(given: Partial<Conventions>, usual: Conventions, call: HookCall): Conventions {
  const guard =
    <Args extends unknown[]>(
      own: ((...args: Args) => string) | undefined,
      fallback: (...args: Args) => string,
    ) =>
    (...args: Args) =>
      callHookSync(call, () => own?.(...args), checkedText) ?? fallback(...args);
  return {
    ...usual,
    ...given,
    translatedFolder: guard(given.translatedFolder, usual.translatedFolder),
    tagsRoute: guard(given.tagsRoute, usual.tagsRoute),
    tagSlug: guard(given.tagSlug, usual.tagSlug),
    redirectsPlace: given.redirectsPlace ?? usual.redirectsPlace,
  };
}

/** Lets each plugin provide or change the config. `hasFile` tells whether `given` was read from one. */
export async function runConfigHooks(
  given: DataFile,
  hasFile: boolean,
  { root, dev = false }: Flags,
  { first, last }: DefaultPlugins,
): Promise<AmendedConfig> {
  let data = given;
  let file = hasFile ? given.file : undefined;
  let conventions = lecternConventions;
  const problems: Problem[] = [];
  const placeOf = (...clues: string[]) => findPlace(data.file, data.source, clues);
  const listPlugins = () => [...first, ...[fieldOf(data.value, 'plugins')].flat().filter(isPlugin), ...last];

  const toolsFor = (call: HookCall): ConfigTools => ({
    root,
    isDev: dev,
    get file() {
      return file;
    },
    get config() {
      return asObject(data.value);
    },
    update(keys) {
      data = { ...data, value: { ...asObject(data.value), ...keys } };
    },
    provide(other) {
      data = other;
      file = other.file;
    },
    setConventions(others) {
      conventions = guarded(others, conventions, call);
    },
    check(schema, value, subject) {
      try {
        return validate(schema, { ...data, value }, subject);
      } catch (error) {
        return void problems.push(...problemsOf(error));
      }
    },
    placeInConfig: placeOf,
    report: reportInto(() => problems),
  });

  const done = new Set<LecternPlugin>();
  // The list is read anew each time, since a plugin may add others.
  for (let plugin; (plugin = listPlugins().find((other) => !done.has(other)));) {
    const current = plugin;
    done.add(current);
    for (const { key, message } of misspelledHooks(current))
      problems.push({ ...placeOf(key), kind: 'warning', message });
    const call = { plugin: current, hook: 'onConfig', origin: { root, placeOf } } as const;
    await callHook(call, async () => refuseConfig(await current.onConfig?.(toolsFor(call))));
  }
  return { data, plugins: listPlugins(), conventions, problems };
}

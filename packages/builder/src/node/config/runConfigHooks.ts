import type { DataFile } from '../files/loadDataFile.ts';
import { callHook } from '../hooks/callHook.ts';
import { isPlugin, misspelledHooks } from '../hooks/pluginSchema.ts';
import type { Conventions } from '../model/area.ts';
import type { Flags } from '../model/config.ts';
import { findPlace } from '../model/lines.ts';
import type { ConfigTools, LecternPlugin } from '../model/plugin.ts';
import { problemsOf, type Problem } from '../model/problem.ts';
import { lecternConventions } from './conventions.ts';
import { fieldOf, validate } from './validate.ts';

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

  const tools: ConfigTools = {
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
      conventions = { ...conventions, ...others };
    },
    check(schema, value, subject) {
      try {
        return validate(schema, { ...data, value }, subject);
      } catch (error) {
        return void problems.push(...problemsOf(error));
      }
    },
    placeInConfig: placeOf,
    report: (problem) => void problems.push(problem),
  };

  const done = new Set<LecternPlugin>();
  // The list is read anew each time, since a plugin may add others.
  for (let plugin; (plugin = listPlugins().find((other) => !done.has(other)));) {
    const current = plugin;
    done.add(current);
    for (const { key, message } of misspelledHooks(current))
      problems.push({ ...placeOf(key), kind: 'warning', message });
    await callHook({ plugin: current, hook: 'onConfig', origin: { root, placeOf } }, () =>
      current.onConfig?.(tools),
    );
  }
  return { data, plugins: listPlugins(), conventions, problems };
}

import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { isInside } from '../files/paths.ts';
import type { ConfigOrigin } from '../model/config.ts';
import type { HookName, LecternPlugin } from '../model/plugin.ts';
import { displayPath, InputError, UsageError, type Place } from '../model/problem.ts';

/** Which part of a plugin is running, and for what. */
export interface HookCall {
  plugin: Pick<LecternPlugin, 'name'>;
  hook: HookName | 'pages' | 'components' | 'siteData';
  origin: ConfigOrigin;
  /** The route or file that it works on. */
  page?: string;
  /** What the error points at. By default, the plugin in the config. */
  place?: Place;
}

const OWN_CODE = dirname(fileURLToPath(new URL('..', import.meta.url)));
const STACK_FRAME = /^\s+at (?:.*? \(|async )?(file:\/\/.+|\/.+|[A-Z]:\\.+):(\d+):\d+\)?$/gm;

/** The first line of a stack trace that is neither Lectern's nor an installed package's. */
function thrownAt(error: unknown, root: string): string | undefined {
  for (const [, url = '', line] of (error instanceof Error ? (error.stack ?? '') : '').matchAll(
    STACK_FRAME,
  )) {
    const file = url.startsWith('file:') ? fileURLToPath(url) : url;
    if (!isInside(OWN_CODE, file) && !file.includes('node_modules'))
      return `${displayPath(file, root)}:${line}`;
  }
  return undefined;
}

/** JavaScript can throw any value. The result is one line, because a build lists one problem on each. */
function reasonOf(error: unknown): string {
  const message = typeof error === 'object' && error !== null && 'message' in error ? error.message : error;
  const text = typeof message === 'string' && message ? message : inspect(error, { depth: 1 });
  return text
    .replace(/\n\s+at .*|\nRequire stack:(\n- .*)*/g, '')
    .replace(/\s*\n\s*/g, ' ')
    .trim();
}

/** What a plugin threw, as a fault of the site that names the plugin, the hook and the page. */
function pluginFailure(error: unknown, { plugin, hook, origin, page, place }: HookCall): Error {
  if (error instanceof InputError || error instanceof UsageError) return error;
  const frame = thrownAt(error, origin.root);
  const { file, line } = place ?? origin.placeOf('plugins', plugin.name);
  const where = `in "${hook}"${page === undefined ? '' : ` for ${page}`}`;
  const message = `The plugin "${plugin.name}" failed ${where}: ${reasonOf(error)}${frame ? ` (thrown at ${frame})` : ''}`;
  return new InputError({ file, line, message });
}

/** Runs a hook that cannot be waited for, and then `check` on its result. */
export function callHookSync<Result, Checked>(
  call: HookCall,
  work: () => Result,
  check: (result: Result) => Checked,
): Checked {
  try {
    const result = work();
    if (!(result instanceof Promise)) return check(result);
    // Left alone, a rejection would end the process.
    result.catch(() => {});
    throw new Error('It returns a promise, but Lectern cannot wait here. Remove "async".');
  } catch (error) {
    throw pluginFailure(error, call);
  }
}

export async function callHook<Result>(call: HookCall, work: () => Result): Promise<Awaited<Result>> {
  try {
    return await work();
  } catch (error) {
    throw pluginFailure(error, call);
  }
}

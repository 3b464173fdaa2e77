import { join } from 'node:path';
import { callHook } from '../hooks/callHook.ts';
import { reportInto } from '../hooks/results.ts';
import type { Config } from '../model/config.ts';
import { problemsOf, type Problem } from '../model/problem.ts';
import type { Site } from '../model/site.ts';

/** Calls `onWritten` for each locale of the build in `top`, and gives the problems. */
export async function runWrittenHooks(
  config: Config,
  built: Pick<Site, 'locale' | 'plugins'>[],
  top: string,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  const report = reportInto(() => problems);
  for (const { locale, plugins } of built)
    for (const plugin of config.plugins) {
      const output = { folder: join(top, locale.folder), report };
      await callHook({ plugin, hook: 'onWritten', origin: config }, () =>
        plugin.onWritten?.(output, plugins.host),
      ).catch((error: unknown) => problems.push(...problemsOf(error)));
    }
  return problems;
}

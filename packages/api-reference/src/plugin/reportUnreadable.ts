import type { PluginHost } from '@lectern/theme/model';

/** Reports whatever was thrown while a description was loaded. */
export function reportUnreadable(error: unknown, file: string, site: PluginHost): undefined {
  const problems = site.problemsOf(error);
  // The parsers fail on some values of the wrong type, and do not say where.
  const message = `This description cannot be read (${String(error)}). Look for a key with an empty or wrong value.`;
  for (const problem of problems.length > 0 ? problems : [{ file, line: 1, message }]) site.report(problem);
}

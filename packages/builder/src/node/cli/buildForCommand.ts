import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePath } from '@lectern/theme/model';
import { findLost, linkTargetsOf, type LinkTargets } from '../check/findLost.ts';
import { chosenLocales } from '../config/locales.ts';
import { isFile } from '../files/paths.ts';
import { callHook } from '../hooks/callHook.ts';
import { checkedComparison } from '../hooks/checkedComparison.ts';
import type { BuiltSite } from '../model/command.ts';
import type { Flags, Locale } from '../model/config.ts';
import { distinctProblems } from '../model/formatProblems.ts';
import type { LecternPlugin } from '../model/plugin.ts';
import { InputError } from '../model/problem.ts';
import { build } from '../output/build.ts';
import type { Progress } from '../output/progress.ts';
import { openConfig } from './openConfig.ts';

/** Builds the site into `flags.out`, and gives what a command may ask about that build. */
export async function buildForCommand(
  flags: Flags,
  { plugins, isOneLocale }: { plugins: LecternPlugin[]; isOneLocale?: boolean },
  progress: Progress,
): Promise<BuiltSite> {
  const config = await openConfig(flags, plugins);
  if (isOneLocale) flags.locale ??= [config.locales[0].code];
  const targets = new Map<string, LinkTargets>();
  const { errors, warnings } = await build(config, flags, progress, (site, pages) =>
    targets.set(site.locale.code, linkTargetsOf(site, pages)),
  );
  if (errors.length > 0) throw new InputError(errors);

  const localeOf = (route: string): Locale =>
    config.locales.findLast(({ base }) => route.startsWith(decodePath(base))) ?? config.locales[0];
  return {
    folder: flags.out,
    base: config.locales[0].base,
    locales: chosenLocales(config, flags).map(({ code, lang, direction, title, base, folder }) => ({
      code,
      lang,
      direction,
      title,
      base,
      folder,
    })),
    plugins: config.plugins,
    warnings: distinctProblems(warnings),
    redirectsPlace: config.conventions.redirectsPlace,
    covers: (route) => targets.has(localeOf(route).code),
    findLost(old) {
      const { code, folder } = localeOf(old.route);
      const reachable = targets.get(code);
      function htmlOf(path: string) {
        const file = join(flags.out, folder, path);
        return isFile(file) ? readFileSync(file, 'utf8') : undefined;
      }
      return reachable ? findLost(old, reachable, htmlOf) : [];
    },
    async compare(file) {
      for (const plugin of config.plugins) {
        const call = { plugin, hook: 'onCompare', origin: config, page: file.path } as const;
        const comparison = await callHook(call, async () =>
          checkedComparison(await plugin.onCompare?.(file)),
        );
        if (comparison) return comparison;
      }
      return undefined;
    },
  };
}

import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CommandTools } from '../model/command.ts';
import type { Flags } from '../model/config.ts';
import { InputError } from '../model/problem.ts';
import type { Progress } from '../output/progress.ts';

function tempFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'lectern-')));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function commandTools(flags: Flags, progress: { report: Progress; clear(): void }): CommandTools {
  return {
    root: flags.root,
    progress: progress.report,
    print(text) {
      progress.clear();
      console.log(text);
    },
    tempFolder,
    async build({ plugins = [], isOneLocale } = {}) {
      const [{ openConfig }, { chosenLocales }, { build }] = await Promise.all([
        import('./openConfig.ts'),
        import('../config/locales.ts'),
        import('../output/build.ts'),
      ]);
      const own = { ...flags, out: join(tempFolder(), 'site') };
      const config = await openConfig(own, plugins);
      if (isOneLocale) own.locale ??= [config.locales[0].code];
      const { errors } = await build(config, own, progress.report);
      if (errors.length > 0) throw new InputError(errors);
      return {
        folder: own.out,
        base: config.locales[0].base,
        locales: chosenLocales(config, own).map(({ code, lang, direction, title, base, folder }) => ({
          code,
          lang,
          direction,
          title,
          base,
          folder,
        })),
        plugins: config.plugins,
      };
    },
    async serve(folder) {
      const [{ builtFiles }, { startServer }] = await Promise.all([
        import('../serve/preview.ts'),
        import('../serve/server.ts'),
      ]);
      return startServer(builtFiles(folder, undefined), 0);
    },
  };
}

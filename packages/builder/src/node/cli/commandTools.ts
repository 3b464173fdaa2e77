import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CommandTools } from '../model/command.ts';
import type { Flags } from '../model/config.ts';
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
    async build({ plugins = [], isOneLocale, brokenLinks = flags.brokenLinks } = {}) {
      const { buildForCommand } = await import('./buildForCommand.ts');
      return buildForCommand(
        { ...flags, brokenLinks, out: join(tempFolder(), 'site') },
        { plugins, isOneLocale },
        progress.report,
      );
    },
    async buildOther(root, options) {
      const { buildInChild } = await import('./buildInChild.ts');
      return buildInChild({ ...flags, root }, tempFolder(), options);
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

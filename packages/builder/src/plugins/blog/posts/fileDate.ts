import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';

/** When a file was first committed, or else when it was last changed, in milliseconds since 1970. */
export function fileDate(file: string): number {
  const { stdout } = spawnSync(
    'git',
    [
      '--literal-pathspecs',
      'log',
      '--follow',
      '--diff-filter=A',
      '--format=%at',
      '--max-count=1',
      '--',
      basename(file),
    ],
    { cwd: dirname(file), encoding: 'utf8' },
  );
  return Number.parseInt(stdout) * 1000 || statSync(file).mtimeMs;
}

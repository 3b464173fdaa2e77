import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Flags } from '../model/config.ts';
import { UsageError } from '../model/problem.ts';

/** Runs `lectern build` into the folder `work`. A process of its own keeps two sites' modules and settings apart. */
export async function buildInChild(
  { root, base, locale = [] }: Flags,
  work: string,
  { cwd, env }: { cwd: string; env: Record<string, string | undefined> },
): Promise<string> {
  const out = join(work, 'site');
  // A cache for a temporary folder would never be used again.
  const flags = [
    `--out=${out}`,
    '--broken-links=warn',
    '--no-cache',
    ...locale.map((code) => `--locale=${code}`),
  ];
  if (base !== undefined) flags.push(`--base=${base}`);
  const child = spawn(
    process.execPath,
    [...process.execArgv, process.argv[1] ?? '', 'build', root, ...flags],
    {
      cwd,
      env: { ...env, TMPDIR: work, NO_COLOR: '1', FORCE_COLOR: undefined },
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  // It must have stopped writing when its folders are removed.
  const stop = () => child.kill('SIGKILL');
  process.prependOnceListener('exit', stop);
  let printed = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (printed += text));
  const [status, signal] = await once(child, 'close');
  process.off('exit', stop);
  if (status === 0) return out;
  // Warnings come first, and are not why it failed.
  const problems = printed.replace(/^[\d,]+ warnings?\n[^]*?\n\n/m, '').trim();
  throw new UsageError(problems || `The build was ended by ${signal}.`);
}

import { execFile } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { devNull } from 'node:os';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '../../../toolkit.ts';

export interface Repository {
  /** The top of the work tree. */
  top: string;
  objects: string;
  /** The file that lists where a shallow clone's history ends. */
  shallowFile: string;
  isShallow: boolean;
  hashName: string;
}

/** A git hook sets these, and they would point every command at the user's index. */
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|SHALLOW_FILE)$/;

export const environment = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));

/** No hook or watcher runs, and no second index file is written. */
const SETTINGS = [`core.hooksPath=${devNull}`, 'core.fsmonitor=false', 'core.splitIndex=false'];

export async function git(cwd: string, args: string[], variables = {}): Promise<string> {
  const env = { ...environment(), GIT_OPTIONAL_LOCKS: '0', ...variables };
  const settings = SETTINGS.flatMap((setting) => ['-c', setting]);
  const running = promisify(execFile)('git', [...settings, ...args], { cwd, env, maxBuffer: Infinity });
  const stop = () => running.child.kill('SIGKILL');
  process.prependOnceListener('exit', stop);
  return (await running.finally(() => process.off('exit', stop))).stdout;
}

export function gitReason(error: unknown): string {
  const message = messageOf(error);
  if (message.includes('spawn git ENOENT')) return 'git is not installed';
  return /^(?:fatal|error): (.*)/m.exec(message)?.[1] ?? message;
}

export async function repositoryOf(folder: string): Promise<Repository | { reason: string }> {
  const questions =
    '--show-toplevel --git-path objects --git-path shallow --is-shallow-repository --show-object-format';
  try {
    const answers = await git(folder, ['rev-parse', ...questions.split(' ')]);
    const [top = '', objects = '', shallow = '', isShallow, hashName = 'sha1'] = answers.split('\n');
    return {
      top: realpathSync(top),
      objects: resolve(folder, objects),
      shallowFile: resolve(folder, shallow),
      isShallow: isShallow === 'true',
      hashName,
    };
  } catch (error) {
    const reason = gitReason(error);
    return { reason: reason.startsWith('not a git repo') ? 'the site is not in a git repository' : reason };
  }
}

/** Only the full hash is passed on, so that no later command can take a ref for an option. */
export async function findCommit({ top }: Repository, ref: string): Promise<string | undefined> {
  const verify = async (name: string) =>
    (await git(top, ['rev-parse', '--verify', '--quiet', '--end-of-options', name])).trim();
  // In two steps, because a ref such as `:/text` would take the suffix as its own.
  return verify(ref)
    .then((hash) => verify(`${hash}^{commit}`))
    .catch(() => undefined);
}

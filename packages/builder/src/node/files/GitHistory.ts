import { execFile } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '../model/problem.ts';
import { isFolder, isInside, relativePath } from './paths.ts';
import { repositoryOf } from './repositoryOf.ts';

/** A file's last commit, with its time in milliseconds since 1970, or else why that cannot be known. */
export type LastCommit = { time: number; author: string } | { unknown: string };

interface Pass {
  repository: string;
  folders: string[];
  /** By path in the repository. */
  commits: Promise<(path: string) => LastCommit | undefined>;
}

const COMMIT_MARK = '\u0001';
const SHALLOW = {
  unknown:
    'this clone is shallow. Fetch the whole history, with "git fetch --unshallow" or, in GitHub Actions, "fetch-depth: 0"',
};

async function git(repository: string, args: string[]): Promise<string> {
  const options = { cwd: repository, maxBuffer: Infinity };
  return (await promisify(execFile)('git', ['--literal-pathspecs', ...args], options)).stdout;
}

async function readLog(repository: string, folders: string[]): Pass['commits'] {
  const commits = new Map<string, LastCommit>();
  try {
    const isShallow = (await git(repository, ['rev-parse', '--is-shallow-repository'])).startsWith('true');
    const log = await git(repository, [
      // Finding renames needs the files' contents, which a partial clone would have to download.
      ...'log -z --root --name-only --no-renames --no-show-signature --ignore-missing HEAD'.split(' '),
      `--format=${COMMIT_MARK}%ct|%P|%aN`,
      '--',
      ...folders.map((folder) => relativePath(repository, folder) || '.'),
    ]);
    for (const entry of log.split(COMMIT_MARK)) {
      const [header = '', ...paths] = entry.split(/\0\n?/);
      const [seconds, parents, ...name] = header.split('|');
      // The oldest commit of a shallow clone seems to add every file that is older than it.
      const commit =
        isShallow && !parents ? SHALLOW : { time: Number(seconds) * 1000, author: name.join('|') };
      for (const path of paths) if (!commits.has(path.normalize())) commits.set(path.normalize(), commit);
    }
    return (path) => commits.get(path.normalize());
  } catch (error) {
    const reason = /^(?:fatal|error): (.*)/m.exec(messageOf(error))?.[1] ?? messageOf(error).split('\n')[0];
    return () => ({ unknown: `git failed (${reason})` });
  }
}

/** Finds the last commits of many files, in one pass over each repository's log. */
export class GitHistory {
  private readonly passes: Pass[] = [];

  /** A file that was never committed has none. `folders` are those that later calls will ask about. */
  async lastCommit(file: string, folders: () => string[]): Promise<LastCommit | undefined> {
    const real = realpathSync(file);
    const repository = repositoryOf(dirname(real));
    if (!repository) return { unknown: 'they are not in a git repository. Build from a clone' };
    const covers = (paths: string[]) => paths.some((folder) => isInside(folder, real));
    let pass = this.passes.find((other) => other.repository === repository && covers(other.folders));
    if (!pass) {
      const inside = [...new Set(folders())]
        .filter(isFolder)
        .map((folder) => realpathSync(folder))
        .filter((folder) => repositoryOf(folder) === repository);
      // A link or a submodule has led out of the site's folders.
      const scope = covers(inside) ? inside : [repository];
      pass = { repository, folders: scope, commits: readLog(repository, scope) };
      this.passes.push(pass);
    }
    return (await pass.commits)(relativePath(repository, real));
  }
}

import { execFileSync } from 'node:child_process';
import { BASELINES } from './baselines.mjs';

export const git = (...args) => execFileSync('git', args, { encoding: 'utf8', stdio: 'pipe' }).trim();

export function resolveCommit(name) {
  try {
    return git('rev-parse', '--short', '--verify', '--end-of-options', `${name}^{commit}`);
  } catch {
    throw new Error(
      `Git has no commit "${name}" here to compare with. In a shallow clone, run: git fetch --deepen 1`,
    );
  }
}

/**
 * The last commit that accepted baselines, before the work in hand. That work is the edits, or else HEAD, which
 * could never differ from itself.
 */
export function lastAcceptingCommit() {
  const start = resolveCommit(git('status', '--porcelain', '--untracked-files=no') ? 'HEAD' : 'HEAD^');
  const [commit, parent] = git('log', '-1', '--format=%h %p', start, '--', BASELINES).split(' ');
  // Where a shallow clone's history ends, every file looks new.
  if (!parent && git('rev-parse', '--is-shallow-repository') === 'true')
    throw new Error(
      'This clone is too shallow to tell when baselines were accepted. Run: git fetch --unshallow',
    );
  return commit || start;
}

export const hasStorybook = (commit) => git('ls-tree', resolveCommit(commit), '.storybook') !== '';

/** The baseline files that were added, changed or removed since a commit. */
export function baselinesChangedSince(commit) {
  const tracked = git('diff', '--name-only', '--no-renames', commit, '--', BASELINES);
  const untracked = git('ls-files', '--others', '--', BASELINES);
  return new Set(`${tracked}\n${untracked}`.split('\n'));
}

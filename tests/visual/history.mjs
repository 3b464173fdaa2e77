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

/** The commit that the work in hand started from: HEAD while there are edits, else the one before. */
export function parentCommit() {
  const head = resolveCommit('HEAD');
  return git('status', '--porcelain', '--untracked-files=no') ? head : resolveCommit('HEAD^');
}

export const hasStorybook = (commit) => git('ls-tree', resolveCommit(commit), '.storybook') !== '';

/** The baseline files that were added, changed or removed since a commit. */
export function baselinesChangedSince(commit) {
  const tracked = git('diff', '--name-only', '--no-renames', commit, '--', BASELINES);
  const untracked = git('ls-files', '--others', '--', BASELINES);
  return new Set(`${tracked}\n${untracked}`.split('\n'));
}

import { execFileSync } from 'node:child_process';
import { createSite } from './site.ts';

/** A temporary repository with these files as its first commit, on the branch `main`. */
export function gitSite(files) {
  const site = createSite(files);
  const settings = [
    'user.name=Ada',
    'user.email=ada@example.com',
    'commit.gpgsign=false',
    'protocol.file.allow=always',
  ];
  const git = (...args) =>
    execFileSync('git', [...settings.flatMap((one) => ['-c', one]), ...args], {
      cwd: site.root,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  function commit(more = {}, date = '2020-01-02T12:00:00Z') {
    site.write(more);
    git('add', '--all');
    git('commit', '--message=Edit', `--date=${date}`);
    return git('rev-parse', 'HEAD');
  }
  git('init', '--initial-branch=main');
  return { ...site, git, commit, first: commit() };
}

import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { gitSite } from '../../../../../../tests/support/gitSite.ts';
import { createSite, filesIn } from '../../../../../../tests/support/site.ts';
import { findOldSource } from '../builds/oldBuild.ts';
import { checkOutSite } from './checkOutSite.ts';

function kept(site) {
  onTestFinished(site.remove);
  return site;
}

async function checkOut(folder, ref) {
  const root = realpathSync(folder);
  const { repository, commit } = await findOldSource(ref, root);
  return checkOutSite(repository, commit, root, realpathSync(kept(createSite({})).root));
}

const read = (...path) => readFileSync(join(...path), 'utf8');
const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' }).trim();

test('copies the whole commit with its history, and changes no byte of the repository', async () => {
  const repo = kept(
    gitSite({ 'web/docs/a.md': 'Old', 'src/code.js': 'old code', '.gitignore': 'node_modules\napi\n' }),
  );
  repo.commit({ 'web/docs/a.md': 'Newer' });
  repo.write({
    'web/docs/a.md': 'Staged',
    'web/node_modules/lib/index.js': 'lib',
    'web/docs/api/made.md': 'Generated',
  });
  repo.git('add', '--all');
  repo.write({ 'web/docs/a.md': 'Dirty', 'web/docs/untracked.md': 'New' });
  for (const hook of ['post-checkout', 'post-index-change']) {
    repo.write({ [`.git/hooks/${hook}`]: `#!/bin/sh\ntouch "${repo.root}/hook-ran"\n` });
    chmodSync(join(repo.root, '.git/hooks', hook), 0o755);
  }
  const contents = () => filesIn(repo.root).map((path) => [path, read(repo.root, path)]);
  const before = contents();

  const { site } = await checkOut(join(repo.root, 'web'), 'HEAD~1');
  expect(contents()).toEqual(before);
  expect([read(site.root, 'docs/a.md'), read(site.root, '../src/code.js')]).toEqual(['Old', 'old code']);
  expect(existsSync(join(site.root, 'docs/untracked.md'))).toBe(false);
  expect(read(site.root, 'node_modules/lib/index.js')).toBe('lib');
  // A plugin that writes it again must not reach the work tree.
  expect(lstatSync(join(site.root, 'docs/api')).isDirectory()).toBe(true);
  expect(git(site.root, 'log', '--format=%H', '--', 'docs/a.md')).toBe(repo.first);
});

test('has no site where the commit had none', async () => {
  const repo = kept(gitSite({ 'README.md': '# Code' }));
  repo.write({ 'web/docs/a.md': 'New' });
  expect((await checkOut(join(repo.root, 'web'), 'main')).site).toBeUndefined();
});

test('gives a submodule the files of its old commit', async () => {
  const shared = kept(gitSite({ 'a.md': 'Old' }));
  const repo = kept(gitSite({ 'README.md': '# Code' }));
  repo.git('submodule', 'add', shared.root, 'docs');
  repo.commit();
  shared.commit({ 'a.md': 'New' });
  repo.git('-C', 'docs', 'pull');
  const { site, notices } = await checkOut(repo.root, 'main');
  expect([read(site.root, 'docs/a.md'), read(repo.root, 'docs/a.md'), notices]).toEqual(['Old', 'New', []]);
});

test('works in a shallow clone, and says how to get a commit that it lacks', async () => {
  const repo = kept(gitSite({ 'docs/a.md': 'Old' }));
  repo.commit({ 'docs/a.md': 'New' });
  const clone = kept(createSite({})).root;
  repo.git('clone', '--depth=1', `file://${repo.root}`, clone);
  const { site } = await checkOut(clone, 'HEAD');
  expect(git(site.root, 'log', '--format=%s')).toBe('Edit');
  await expect(checkOut(clone, repo.first)).rejects.toThrow(/shallow.*fetch-depth: 0/);
});

test('a ref that starts with a dash is never an option, and a folder does not hide a branch', async () => {
  const repo = kept(gitSite({ 'docs/a.md': 'Old' }));
  await expect(checkOut(repo.root, '--all')).rejects.toThrow('"--all" is neither a folder nor a commit');
  repo.git('update-ref', 'refs/heads/-x', 'HEAD');
  repo.git('branch', 'packages');
  for (const ref of ['-x', 'packages']) expect((await findOldSource(ref, repo.root)).commit).toBe(repo.first);
});

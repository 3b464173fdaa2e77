import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { baselineFile } from './baselines.mjs';
import { git, lastAcceptingCommit } from './history.mjs';

const project = process.cwd();
let folder;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'lectern-history-'));
  process.chdir(folder);
  git('init');
});

afterEach(() => {
  process.chdir(project);
  rmSync(folder, { recursive: true });
});

function commit(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  git('add', '.');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--message', text);
  return git('rev-parse', '--short', 'HEAD');
}

test('a regression some commits ago is still compared with the accepted look', () => {
  commit(baselineFile('tabs'), 'first look');
  const accepted = commit(baselineFile('tabs'), 'second look');
  commit('tabs.css', 'a regression');
  commit('README.md', 'other work');
  commit('README.md', 'more work');
  expect(lastAcceptingCommit()).toBe(accepted);
});

test('a commit that accepts baselines is not compared with itself, but edits after it are', () => {
  const earlier = commit(baselineFile('tabs'), 'first look');
  commit('tabs.css', 'a change');
  const latest = commit(baselineFile('tabs'), 'second look');
  expect(lastAcceptingCommit()).toBe(earlier);
  writeFileSync('tabs.css', 'an edit');
  expect(lastAcceptingCommit()).toBe(latest);
});

test('a shallow clone that ends before that commit says how to get the rest', () => {
  commit(baselineFile('tabs'), 'first look');
  commit('tabs.css', 'a regression');
  commit('README.md', 'other work');
  git('clone', '--depth=2', pathToFileURL(folder).href, 'shallow');
  process.chdir('shallow');
  expect(lastAcceptingCommit).toThrow('git fetch --unshallow');
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { siteOf } from '../support/cli.ts';
import { createSite, LECTERN, lectern, serve } from '../support/site.ts';

test('a bare folder builds from itself, and never from its output, static/, node_modules or dot folders', async () => {
  const site = createSite({
    'index.md': '# Home',
    'static/a.md': 'A',
    'node_modules/b/c.md': 'C',
    '.git/d.md': 'D',
  });
  onTestFinished(site.remove);
  await site.buildCleanly();
  site.write({ 'dist/.git/HEAD': 'kept', 'dist/CNAME': 'docs.example', 'dist/stale.md': '# Stale' });
  const { stdout } = await site.build();
  expect(stdout).toMatch(/^Built 1 page into dist in [\d.]+ s\.$/m);
  expect([site.read('a.md'), site.read('.git/HEAD'), site.has('stale.md')]).toEqual(['A', 'kept', false]);
  expect([site.read('CNAME'), site.has('.nojekyll')]).toEqual(['docs.example', true]);
});

test('a failed, interrupted or killed build leaves the last good output', async () => {
  const site = siteOf({ 'docs/index.md': '# Good' });
  await site.buildCleanly();
  const good = site.read('index.html');
  const leftOver = () => readdirSync(site.root).filter((name) => name.startsWith('.dist'));

  site.write({ 'docs/index.md': '# Bad\n\n[link](./nowhere.md)' });
  expect((await site.build()).status).toBe(1);
  expect([site.read('index.html'), leftOver()]).toEqual([good, []]);

  // The last page stops its own build, after the others have been written.
  for (const signal of ['SIGINT', 'SIGKILL']) {
    const later = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`docs/z${index}.md`, 'Text']));
    site.write({
      ...later,
      'docs/index.md': '# New',
      'docs/stop.mdx': `{String(globalThis.process.kill(globalThis.process.pid, '${signal}'))}`,
    });
    const [status, killedBy] = await once(spawn(process.execPath, [LECTERN, 'build', site.root]), 'exit');
    expect(killedBy ?? status).toBe(signal === 'SIGINT' ? 130 : 'SIGKILL');
    expect([site.read('index.html'), leftOver().length]).toEqual([good, signal === 'SIGINT' ? 0 : 1]);
  }

  site.write({ 'docs/stop.mdx': 'Fine' });
  await site.buildCleanly();
  expect([site.page('').title, leftOver()]).toEqual(['New', []]);
});

test.each([
  ['notes', 'contains files that Lectern did not write'],
  ['.', "contains the site's source files"],
  ['notes/mine.txt', 'This is a file'],
])('--out %s is refused and left alone', async (out, reason) => {
  const site = siteOf({ 'docs/index.md': '# Home', 'notes/mine.txt': 'mine' });
  const { status, stderr } = await site.build('--out', out);
  expect(stderr).toContain(reason);
  expect(status).toBe(1);
  expect(readFileSync(join(site.root, 'notes/mine.txt'), 'utf8')).toBe('mine');
});

test('preview says when there is no build, when it is damaged, and when its port is taken', async () => {
  const site = siteOf({});
  const refusal = async (...args) => (await lectern(['preview', ...args], site.root)).stderr;
  expect(await refusal()).toContain('Run "lectern build" first');
  site.write({ 'dist/.lectern-output.json': '{"ba', 'dist/index.json': '\0\0' });
  expect(await refusal()).toContain('This build is damaged. Run "lectern build" again.');

  // A build takes nothing from an earlier one.
  await site.buildCleanly();
  expect(site.page('').title).toBe('Home');
  const server = await serve('preview', site.root);
  onTestFinished(server.stop);
  expect(await refusal('--port', new URL(server.url).port)).toContain('Choose another with --port');
});

test('the command explains itself', async () => {
  expect((await lectern(['--help'])).stdout).toMatch(/dev .*\n[^]*build .*\n[^]*preview /);
  expect((await lectern(['build', '--help'])).stdout).toMatch(/--out[^]*--base[^]*--broken-links/);
  expect(await lectern(['build', '--broken-links', 'ignore'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('error, warn'),
  });
  expect(await lectern(['build', 'no-such-folder'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('This is not a folder'),
  });
});

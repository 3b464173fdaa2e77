import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createSite, LECTERN, lectern, serve } from '../support/site.ts';

function siteOf(files) {
  const site = createSite(files);
  onTestFinished(site.remove);
  return site;
}

test('a bare folder builds from itself, and never from its output, static/, node_modules or dot folders', async () => {
  const site = siteOf({
    'index.md': '# Home',
    'static/a.md': 'A',
    'node_modules/b/c.md': 'C',
    '.git/d.md': 'D',
  });
  await site.buildCleanly();
  site.write({ 'dist/.git/HEAD': 'kept', 'dist/stale.md': '# Stale' });
  const { stdout } = await site.build();
  expect(stdout).toMatch(/^Built 1 page into dist in [\d.]+ s\.$/m);
  expect([site.read('a.md'), site.read('.git/HEAD'), site.has('stale.md')]).toEqual(['A', 'kept', false]);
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
  ['notes', 'holds files that Lectern did not write'],
  ['.', "holds the site's own files"],
  ['notes/mine.txt', 'This is a file'],
])('--out %s is refused and left alone', async (out, reason) => {
  const site = siteOf({ 'docs/index.md': '# Home', 'notes/mine.txt': 'mine' });
  const { status, stderr } = await site.build('--out', out);
  expect(stderr).toContain(reason);
  expect(status).toBe(1);
  expect(readFileSync(join(site.root, 'notes/mine.txt'), 'utf8')).toBe('mine');
});

test('with --out, nothing is written in the site, even by a slug that climbs out', async () => {
  const site = siteOf({
    'site/index.md': '---\nslug: ../../../escaped\n---',
    'site/lectern.config.ts': 'export default {}',
  });
  await site.buildCleanly('site', '--out', 'built/here');
  expect(readdirSync(join(site.root, 'site')).sort()).toEqual(['index.md', 'lectern.config.ts']);
  expect(existsSync(join(site.root, 'built/here/escaped/index.html'))).toBe(true);
});

test('preview serves only the build, and says when its port is taken', async () => {
  const site = siteOf({ 'docs/index.md': '# Home', 'private.txt': 'private' });
  expect((await lectern(['preview'], site.root)).stderr).toContain('Run "lectern build" first');
  await site.buildCleanly();
  const server = await serve('preview', site.root);
  onTestFinished(server.stop);
  const response = await fetch(`${server.url}..%2Fprivate.txt`);
  expect([response.status, await response.text()]).toEqual([404, site.read('404.html')]);
  const second = await lectern(['preview', '--port', new URL(server.url).port], site.root);
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('Choose another with --port') });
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

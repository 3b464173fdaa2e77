import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { siteOf } from '../support/cli.ts';
import { gitSite } from '../support/gitSite.ts';
import { config, env, LECTERN, lectern, PNG } from '../support/site.ts';

function repositoryOf(files) {
  const site = gitSite(files);
  onTestFinished(site.remove);
  return site;
}

const summaryIn = (...folder) => readFileSync(join(...folder, 'summary.md'), 'utf8');

const api = (properties) =>
  JSON.stringify({
    openapi: '3.1.0',
    info: { title: 'Pets', version: '1' },
    paths: {
      '/pets': {
        get: {
          operationId: 'getPet',
          tags: ['Pets'],
          responses: {
            200: {
              description: 'A pet',
              content: { 'application/json': { schema: { type: 'object', properties } } },
            },
          },
        },
      },
    },
  });

const CONFIG = (accent) => `
import { apiReference } from '@lectern/api-reference/plugin';
import { blog } from '@lectern/builder/plugins';
export default {
  title: 'Shop',
  url: 'https://example.com',
  accent: '${accent}',
  docs: { lastUpdate: true },
  plugins: [apiReference({ route: '/api/', description: './api.json' }), blog({ path: './blog', route: '/blog/' })],
};`;
const withPartial = (title) => `import Note from './_note.md';\n\n# ${title}\n\n<Note />\n`;
const LONG = '# Billing\n\nInvoices go out on the first day of each month, by email.\n';

test('against a ref, it shows each thing that changed once, and nothing else', async () => {
  const repo = repositoryOf({
    'web/lectern.config.ts': CONFIG('#2450d6'),
    'web/api.json': api({ name: { type: 'string' }, age: { type: 'integer' } }),
    'web/blog/undated.md': '# A post\n\nIts date is from git.',
    'web/docs/_note.md': 'Ask support by email.',
    'web/docs/index.md': '# Home\n\nSee [billing](./billing.md).',
    'web/docs/a.mdx': withPartial('Apples'),
    'web/docs/billing.md': LONG,
    'web/docs/c.mdx': withPartial('Cherries'),
    'web/docs/picture.md': '# Picture\n\n![Chart](/chart.png)',
    'web/docs/sections.md': '# Sections\n\n## First steps\n\nText.',
    'web/static/chart.png': PNG,
  });
  rmSync(join(repo.root, 'web/docs/billing.md'));
  repo.write({
    'web/lectern.config.ts': CONFIG('#0b7a6b'),
    'web/api.json': api({ name: { type: 'string' } }),
    'web/docs/_note.md': 'Ask support by phone.',
    'web/docs/index.md': '# Home\n\nSee [billing](./bills.md).',
    'web/docs/bills.md': LONG,
    'web/docs/sections.md': '# Sections\n\n## First moves\n\nText.',
    'web/static/chart.png': Buffer.concat([PNG, Buffer.from('other bytes')]),
  });
  const status = repo.git('status', '--porcelain');
  const result = await lectern(
    ['diff', 'web', '--against', 'main', '--base', '/help/', '--fail-on', 'urls,api'],
    repo.root,
  );

  expect(result.stderr).toBe('');
  expect(result.stdout.match(/^ {2}.*/gm).map((line) => line.trim())).toEqual([
    '1 URL lost',
    '1 anchor lost',
    '1 breaking API change',
    '4 pages changed',
    '1 page moved',
    'Theme changed',
  ]);
  expect(result.stdout).toMatch(/--fail-on urls: 2 lost.*\n.*--fail-on api: 1 breaking/);
  expect(result.status).toBe(1);
  expect(repo.git('status', '--porcelain')).toBe(status);
  const summary = summaryIn(repo.root, 'web/lectern-diff');
  for (const line of [
    '{ from: "/billing/", to: "/bills/" },',
    '{ from: "/sections/#first-steps", to: "/sections/#first-moves" },',
    '**Breaking:** `age` Response 200: Removed. (`GET /pets`)',
    'The same edit on 2 pages: `/a/`, `/c/`',
    '- Ask support by email.\n+ Ask support by phone.',
    'Picture `/picture/`',
    '`color-accent` (light): `#2450d6` → `#0b7a6b`',
  ])
    expect(summary).toContain(line);
}, 120_000);

test('against a build, shared parts are listed once for all locales, and the exit code is 0', async () => {
  const settings = (copyright, more = {}) =>
    config({ locales: [{ code: 'en' }, { code: 'fr' }], footer: { copyright }, ...more });
  const site = siteOf({
    'lectern.config.ts': settings('Acme'),
    'docs/a.md': '# A\n\n[Home](/)',
    'docs/gone.md': LONG,
    'docs/steps.md': '# Steps\n\n## Start',
  });
  expect((await site.build()).status).toBe(0);
  // An artifact of a CI run has no dot files.
  rmSync(join(site.root, 'dist/.lectern-output.json'));
  rmSync(join(site.root, 'docs/gone.md'));
  site.write({
    'lectern.config.ts': settings('Zenith', { trailingSlash: false }),
    'i18n/fr/docs/steps.md': '# Steps\n\n## Commencer',
    'docs/new.md': '# New\n\nSee [nothing](/nowhere/).',
  });
  const { status, stdout } = await lectern(['diff', '--against', 'dist', '--out', 'report'], site.root);
  expect(stdout.match(/^ {2}.*/gm).map((line) => line.trim())).toEqual([
    '2 URLs lost',
    '1 anchor lost',
    '1 broken link',
    '1 page changed',
    '2 pages added',
    '2 pages removed',
    'Footer and sidebar changed',
  ]);
  expect(status).toBe(0);
  const summary = summaryIn(site.root, 'report');
  expect(summary.match(/- Acme\n\+ Zenith|from: "\/gone\/"/g)).toHaveLength(2);
  // A redirect would apply to the English page too, which still has the anchor.
  expect(summary.match(/.*#start.*/g)).toEqual(['- `/fr/steps/#start`']);
}, 120_000);

test('an earlier report is replaced, and is not taken for pages', async () => {
  const repo = repositoryOf({ 'index.md': '# Home' });
  const args = ['diff', '--against', 'HEAD', '--out', 'report', '--fail-on', 'urls'];
  await lectern(args, repo.root);
  repo.write({ 'report/mine.txt': 'Kept' });
  expect(await lectern(args, repo.root)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Nothing changed since HEAD'),
  });
  expect(existsSync(join(repo.root, 'report/mine.txt'))).toBe(true);
}, 120_000);

test('a ref that fails to build is named with its problems', async () => {
  const repo = repositoryOf({ 'docs/index.md': '---\ntitle: [\n---\n' });
  repo.write({ 'docs/index.md': '# Home' });
  const { status, stderr } = await lectern(['diff', '--against', 'main'], repo.root);
  expect(stderr).toMatch(/^The site at main \(\w{7}\) failed to build.*\n\ndocs\/index\.md:\d+: /);
  expect(status).toBe(1);
});

test.each([
  [['--against', 'old', '--out', 'old'], 'The report would be mixed with the old build.'],
  [['--against', 'old', '--out', 'docs'], 'This folder contains files that are not a report'],
  [['--against', 'docs'], 'docs contains no build'],
  [['--against', 'main'], 'the site is not in a git repository'],
  [['--against', 'old', '--fail-on', 'typos'], 'one or more of urls, api, pixels'],
])('refuses %j', async (args, message) => {
  const site = siteOf({ 'old/.lectern-output.json': '{"base":"/"}' });
  expect(await lectern(['diff', ...args], site.root)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(site.root).sort()).toEqual(['docs', 'old']);
});

test('an interrupt leaves no temporary folder', async () => {
  const repo = repositoryOf({
    'docs/index.md': '# Home',
    'lectern.config.ts': `export default { plugins: [{ name: 'wait', load: () => new Promise((done) => { console.log('waiting'); setTimeout(done, 60000); }) }] };`,
  });
  const temp = siteOf({}).root;
  const child = spawn(process.execPath, [LECTERN, 'diff', '--against', 'main'], {
    cwd: repo.root,
    env: { ...env, TMPDIR: temp },
  });
  await new Promise((resolve) =>
    child.stdout.on('data', (text) => String(text).includes('waiting') && resolve(true)),
  );
  const ours = () => readdirSync(temp).filter((name) => /^lectern-\w{6}$/.test(name));
  expect(ours()).not.toEqual([]);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  expect(ours()).toEqual([]);
});

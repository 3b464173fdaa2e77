import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { json, openapi, ref } from '../support/openapi.ts';
import { config, createSite, env, LECTERN, serve } from '../support/site.ts';

/** The command with 512 MB of heap and half a minute. `limits` are the shell's. */
function runUnderCaps(site, args = 'build', limits = ':') {
  const command = `${limits}; exec "$0" --max-old-space-size=512 "$1" ${args}`;
  return spawnSync('sh', ['-c', command, process.execPath, LECTERN], {
    cwd: site.root,
    env,
    encoding: 'utf8',
    timeout: 30_000,
  });
}

const tenUses = (next) => `import Next from './_${next}.mdx';\n\n${'<Next />\n\n'.repeat(10)}`;
const partials = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`docs/_${index}.mdx`, make(index)]));

const MULTIPLYING_ALIASES = `a0: &a0 [x]\n${Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join('\n')}`;

const REFUSED = {
  'a million quote marks': [
    { 'docs/index.md': '>'.repeat(1_000_000) },
    /could not be read in|nested more than/,
  ],
  'directives that never close': [{ 'docs/index.md': ':a['.repeat(600_000) }, /could not be read in/],
  'comments that never close': [{ 'docs/index.mdx': '<!-- '.repeat(400_000) }, /could not be read in/],
  'HTML nested 300 deep': [{ 'docs/index.md': '<div>'.repeat(300) }, /nested more than/],
  'HTML nested 100,000 deep': [
    { 'docs/index.md': '<div>'.repeat(100_000) },
    /nested more than|could not be read in/,
  ],
  'front matter nested 100,000 deep': [
    { 'docs/index.md': `---\na: ${'['.repeat(100_000)}\n---` },
    /not valid YAML|could not be read in/,
  ],
  'front matter whose aliases multiply': [
    { 'docs/index.md': `---\n${MULTIPLYING_ALIASES}\n---` },
    /not valid YAML/,
  ],
  'partials that multiply': [
    { 'docs/index.mdx': tenUses(0), ...partials(12, (n) => (n < 11 ? tenUses(n + 1) : 'Text')) },
    /at most 2000 times/,
  ],
  'partials nested 20 deep': [
    { 'docs/index.mdx': tenUses(0), ...partials(20, (n) => tenUses(n + 1)) },
    /more than 16 levels deep/,
  ],
};

for (const [name, [files, reason]] of Object.entries(REFUSED)) {
  test(`a page with ${name} is refused, within the caps on time and memory`, () => {
    const site = createSite(files);
    const { status, stderr } = runUnderCaps(site);
    site.remove();
    expect(stderr).toMatch(/^docs\/\w+\.mdx?:\d+: /);
    expect(stderr).toMatch(reason);
    expect(status).toBe(1);
  });
}

const withApi = (description) => ({
  'lectern.config.ts': `import { apiReference } from '@lectern/api-reference/plugin';
export default { plugins: [apiReference({ route: '/api/', description: 'api.yaml' })] };`,
  'api.yaml': description,
});
const chainOf = (length) =>
  openapi({
    paths: { '/a': { get: { responses: { 200: { description: 'Done', ...json(ref('S0')) } } } } },
    components: {
      schemas: Object.fromEntries(
        Array.from({ length }, (_, n) => [`S${n}`, n + 1 < length ? { allOf: [ref(`S${n + 1}`)] } : {}]),
      ),
    },
  });

const REFUSED_SETTINGS = {
  'a description of 51 MB': [
    () => withApi('# A comment\n'.repeat(4_500_000)),
    /^api.yaml:1: .*limit of 50 MB/,
  ],
  'a description nested 101 deep': [
    () => withApi(`a: ${'['.repeat(101)}${']'.repeat(101)}`),
    /^api.yaml:1: .*(nest|depth)/i,
  ],
  'a description whose aliases multiply': [() => withApi(MULTIPLYING_ALIASES), /^api.yaml:1: .*aliases/],
  'a chain of 20,000 schemas': [() => withApi(chainOf(20_000)), /^(api.yaml|lectern.config.ts):\d+: /],
  'a sidebar nested 100,000 deep': [
    () => ({ 'sidebars.json': `{ "main": ${'['.repeat(100_000)}${']'.repeat(100_000)} }` }),
    /^sidebars.json:1: .*nested too deeply/,
  ],
  'a category file whose aliases multiply': [
    () => ({ 'docs/a/_category_.yml': MULTIPLYING_ALIASES, 'docs/a/b.md': 'Text' }),
    /^docs\/a\/_category_.yml:1: .*not valid YAML/,
  ],
};

for (const [name, [files, reason]] of Object.entries(REFUSED_SETTINGS)) {
  test(`${name} is refused, within the caps on time and memory`, () => {
    const site = createSite({ 'docs/index.md': '# Home', ...files() });
    const { status, stderr } = runUnderCaps(site);
    site.remove();
    expect(stderr).toMatch(reason);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBe(1);
  });
}

test('the dev server names a page that it cannot finish, and goes on serving', async () => {
  const site = createSite({
    'docs/index.md': '# Home',
    'docs/braces.mdx': `{\`${'}'.repeat(200_000)}`,
    'docs/quotes.md': '>'.repeat(1_000_000),
  });
  const server = await serve('dev', site.root);
  try {
    const dataOf = async (route) => (await fetch(`${server.url}${route}index.json`)).json();
    for (const route of ['braces/', 'quotes/'])
      expect((await dataOf(route)).problems).toEqual([
        expect.stringMatching(/could not be read in|nested more than/),
      ]);
    expect(await dataOf('')).toMatchObject({ page: { title: 'Home' }, problems: [] });
  } finally {
    server.stop();
    site.remove();
  }
});

test('a config with 20,000 redirects is read within the caps', () => {
  const redirects = Array.from({ length: 20_000 }, (_, index) => ({ from: `/old/${index}`, to: '/' }));
  const site = createSite({ 'docs/index.md': '# Home', 'lectern.config.js': config({ redirects }) });
  site.write({ 'old.xml': '<urlset><url><loc>https://acme.example/old/19999</loc></url></urlset>' });
  const { stdout } = runUnderCaps(site, 'check --against old.xml');
  site.remove();
  expect(stdout).toContain('All 1 URL and 0 anchors still resolve.');
});

test('a page just under the size limit builds', () => {
  const site = createSite({
    'docs/index.md':
      `## Release\n\n${'A change to `one` thing, and why it was made. '.repeat(20)}\n\n`.repeat(2000),
  });
  expect(runUnderCaps(site)).toMatchObject({ status: 0, stderr: '' });
  expect(site.page('').toc).toHaveLength(2000);
  site.remove();
});

test('a build that runs out of room leaves the last good output', async () => {
  const site = createSite({ 'docs/index.md': '# Good' });
  await site.buildCleanly();
  // Unchanged files are linked and need no room, so the page itself must be too large.
  site.write({ 'docs/index.md': `# New\n\n${'Many more words.\n\n'.repeat(10_000)}` });
  const { status, stderr } = runUnderCaps(site, 'build', 'ulimit -f 100');
  expect(stderr).toContain('The output cannot be written');
  expect([status, site.page('').title, readdirSync(site.root).sort()]).toEqual([1, 'Good', ['dist', 'docs']]);
  site.remove();
});

test('builds that run at once leave one whole output', async () => {
  const site = createSite(
    Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`docs/p${index}.md`, '# Page'])),
  );
  const bases = ['/a/', '/b/', '/c/'];
  const results = await Promise.all(bases.map((base) => site.build('--base', base)));
  expect(results.some(({ status }) => status === 0)).toBe(true);
  const builtFor = Array.from({ length: 40 }, (_, index) => site.page(`p${index}/`).markdownUrl.slice(0, 3));
  expect(new Set(builtFor).size).toBe(1);
  expect(readdirSync(site.root).sort()).toEqual(['dist', 'docs']);
  site.remove();
});

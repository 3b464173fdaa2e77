import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { loadWith } from '../../../../../tests/support/inProcess.ts';
import { hosting } from './index.ts';

async function hostFiles(options: object, html = '') {
  const plugin = hosting();
  await (await loadWith([{ onHtml: () => html }, plugin], options)).files();
  return plugin.onBuildEnd();
}

test("redirects follow the site's own rules, without those that depend on an anchor", async () => {
  const redirects = [
    { from: '/a b/', to: '/' },
    { from: '/away/', to: 'https://acme.example/x?y=1' },
    { from: '/#part', to: '/away/' },
  ];
  const files = { 'static/_redirects': '/own /mine 302\n' };
  const { _redirects } = await hostFiles({ files, settings: { base: '/help/', redirects } });
  expect(_redirects.replaceAll('!', '').split('\n')).toEqual([
    '/own /mine 302',
    '/help/a%20b/ /help/ 301',
    '/help/away/ https://acme.example/x?y=1 301',
    '',
  ]);
});

test('the policy allows the scripts in the final HTML, and the sources in the config', async () => {
  const html = `<script>go()</script><script type="application/json">{}</script><script src="/own.js"></script>
<script src="https://a.example/a.js"></script><script src='//b.example/b.js'></script>`;
  const { _headers } = await hostFiles({ settings: { scriptSources: ['https://c.example'] } }, html);
  const hash = createHash('sha256').update('go()').digest('base64');
  expect(_headers).toContain(
    `script-src 'self' b.example https://a.example https://c.example 'sha256-${hash}';`,
  );
});

test('a source cannot add a directive', async () => {
  await expect(hostFiles({ settings: { scriptSources: ['a; style-src *'] } })).rejects.toThrow(
    'must be one source',
  );
});

test("the site's own policy is the only one, and its own assets are not cached for ever", async () => {
  const files = { 'static/_headers': '/*\n  content-security-policy: own', 'static/assets/logo.svg': '' };
  const { _headers } = await hostFiles({ files });
  expect(_headers.match(/content-security-policy.*/gi)).toEqual(['content-security-policy: own']);
  expect(_headers.match(/^\/assets.*/gm)).toEqual([
    '/assets/lectern-*',
    '/assets/page-*',
    '/assets/sidebar-*',
  ]);
});

test("the site's own block for every path is merged with Lectern's", async () => {
  const own =
    '# Mine\r\n/*\r\n  X-Frame-Options: DENY\r\n/a\r\n  A: 1\r\n/*\r\n  x-content-type-options: own\r\n';
  const { _headers } = await hostFiles({ files: { 'static/_headers': own } });
  expect(_headers).toMatch(
    /^\/\*\n {2}X-Frame-Options: DENY\n {2}x-content-type-options: own\n {2}Content-Security-Policy: .*\n\/a\n {2}A: 1\n\/assets\/\*\n.*\n$/,
  );
});

test('the scripts and handlers of a page in static/ are allowed', async () => {
  const page = `<SCRIPT type='module'>a();\r\nb()</SCRIPT><script type=text/template>no</script><b onclick="c(&quot;>&quot;)">`;
  const { _headers } = await hostFiles({ files: { 'static/demo/index.html': page } });
  const hashes = ['a();\nb()', 'c(">")'].map(
    (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  expect(_headers).toContain(`script-src 'self' 'unsafe-hashes' ${hashes.sort().join(' ')};`);
});

test('rules for single paths go before patterns, unless a pattern covers them', async () => {
  const files = { 'static/_redirects': '/old/* /new/:splat # moved\n/old/a /b\n/c /d\n' };
  const { _redirects } = await hostFiles({
    files,
    settings: { host: 'cloudflare', redirects: [{ from: '/e/', to: '/' }] },
  });
  expect(_redirects).toBe('/c /d\n/e/ / 301\n/old/* /new/:splat\n/old/a /b\n');
});

test('a redirect that differs from a page only in its capitals has a rule, and no file to overwrite the page', async () => {
  const plugin = hosting();
  const settings = { host: 'netlify', redirects: [{ from: ['/Setup', '/install'], to: '/setup' }] };
  const files = await (await loadWith([plugin], { settings, files: { 'docs/setup.md': '# Setup' } })).files();
  expect(Object.keys(files).filter((path) => /setup.*html/i.test(path))).toEqual(['/setup/index.html']);
  expect(await plugin.onBuildEnd()).toMatchObject({
    _redirects: '/Setup/ /setup/ 301\n/install/ /setup/ 301!\n',
    '.nojekyll': '',
  });
});

const OWN_RULES = {
  'static/_redirects': '# Old\n/blog/:year/* /news/:splat?y=:year 301\n/a /b#c\n/app/* /app.html 200\n',
};

test('nginx gets comments, splats and rules with no status right', async () => {
  const config = (await hostFiles({ files: OWN_RULES, settings: { host: 'nginx' } }))['_nginx.conf'];
  expect(config.match(/return 30.*;/g)).toEqual([
    'return 302 "/b$is_args$args#c";',
    'return 301 "/news/${lectern_splat}?y=${lectern_year}$lectern_more_args";',
  ]);
  expect(config).toMatch(/add_header Content-Security-Policy (\$\w+) always;[^]*set \1 "script-src 'self';/);
});

test('Vercel gets the same rules in its own form', async () => {
  const config = JSON.parse(
    (await hostFiles({ files: OWN_RULES, settings: { host: 'vercel' } }))['vercel.json'],
  );
  expect(config.redirects).toEqual([
    { source: '/a{/}?', destination: '/b#c', statusCode: 302 },
    { source: '/blog/:year/:splat(.*)', destination: '/news/:splat?y=:year', statusCode: 301 },
  ]);
  expect(config.headers.map(({ source }) => source)).toEqual(['/:splat(.*)', '/assets/:splat(.*)']);
});

async function warningsOf(options) {
  const plugin = hosting();
  const { site, files } = await loadWith([plugin], options);
  await files();
  const found = [];
  plugin.onWritten({ folder: site.config.root, report: (problem) => found.push(problem) }, site.plugins.host);
  return found.map(({ kind, line, message }) => `${kind} ${line}: ${message}`);
}

test("a host's limits and the rules that it cannot take are warnings", async () => {
  const lines = (count, end) => Array.from({ length: count }, (_, index) => `/${index}${end} /\n`).join('');
  const files = { 'static/_redirects': lines(101, '/x/*') + lines(2001, '') };
  expect(await warningsOf({ files })).toEqual([
    expect.stringMatching(/^warning 1: Cloudflare Pages allows 2,000 redirects .* has 2,001\. .*"host"/),
    expect.stringContaining('allows 100 redirects with patterns, and this site has 101.'),
  ]);
  expect(await warningsOf({ files, settings: { host: 'netlify' } })).toEqual([]);
  expect(await warningsOf({ files: OWN_RULES, settings: { host: 'nginx' } })).toEqual([
    expect.stringMatching(/^warning 4: Only plain redirects are written for nginx/),
  ]);
});

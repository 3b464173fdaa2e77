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

import { expect, test } from 'vitest';
import { siteOf } from '../support/cli.ts';
import { config } from '../support/site.ts';

test('noIndex keeps search engines away, and of several Google tags the first is used', async () => {
  const presets = [['classic', { gtag: { trackingID: ['G-ONE', 'G-TWO'] } }]];
  const site = siteOf({ 'docusaurus.config.js': config({ title: 'Acme', noIndex: true, presets }) });
  const { status, stderr } = await site.build();
  expect(stderr).toMatch(
    /^1 warning\ndocusaurus.config.js:11: The further Google tag "G-TWO" is not supported/,
  );
  expect(status).toBe(0);
  const html = site.read('docs/index.html');
  expect(html).toContain('<meta name="robots" content="noindex, nofollow">');
  expect([...new Set(html.match(/G-(ONE|TWO)/g))]).toEqual(['G-ONE']);
});

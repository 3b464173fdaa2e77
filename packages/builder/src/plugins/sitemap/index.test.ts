import { expect, test } from 'vitest';
import { loadWith, withPage } from '../../../../../tests/support/inProcess.ts';
import { sitemap } from './index.ts';

test('the sitemap has the full URL of each listed page, and no redirect', async () => {
  const { files } = await loadWith([withPage(() => ({ title: 'Own', content: [] })), sitemap()], {
    files: { "docs/it's größe.md": '# A', 'docs/hidden.md': '---\nunlisted: true\n---' },
    settings: { url: 'https://acme.example', base: '/help/', redirects: [{ from: '/old/', to: '/' }] },
  });
  expect((await files())['/sitemap.xml'].match(/(?<=<loc>)[^<]+/g)).toEqual([
    'https://acme.example/help/',
    'https://acme.example/help/it&#39;s%20gr%C3%B6%C3%9Fe/',
    'https://acme.example/help/own/',
  ]);
});

const own = {
  load: () => ({ outputs: ['/sitemap.xml'] }),
  onFinish: () => ({ '/sitemap.xml': 'Own' }),
};

test("the sitemap of a site's own plugin replaces it", async () => {
  expect((await (await loadWith([own, sitemap()])).files())['/sitemap.xml']).toBe('Own');
});

import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadWith, setupOf } from '../../../../../../tests/support/inProcess.ts';
import { PluginLoader } from './PluginLoader.ts';

const page = (route: string) => ({ route, load: () => ({ title: route, content: [] }) });

test('only a plugin that reads pages is loaded again', async () => {
  const [plain, reading] = [vi.fn(), vi.fn((site) => void site.readPages('posts'))];
  const loader = new PluginLoader(await setupOf([{ load: plain }, { load: reading }]));
  await loader.load();
  await loader.load();
  expect([plain.mock.calls.length, reading.mock.calls.length]).toEqual([1, 2]);
});

test("a watched file is looked for from the site's folder", async () => {
  const { site } = await loadWith([{ load: (host) => host.watch('team.md') }]);
  expect([...site.plugins.watched]).toEqual([join(site.config.root, 'team.md')]);
});

test.each([
  [false, ['a.md', 'sub/b.mdx']],
  [true, ['a.md', 'draft.md', 'sub/b.mdx']],
])('with dev %s, a folder has the pages %j and leaves the docs', async (dev, paths) => {
  const files = {
    'docs/posts/a.md': '---\nown: 1\n---\n# A\n\nFirst words.',
    'docs/posts/sub/b.mdx': '',
    'docs/posts/_partial.md': '',
    'docs/posts/draft.md': '---\ndraft: true\n---',
  };
  let read;
  const load = (site) => void (read = site.readPages('docs/posts'));
  const { pages } = await loadWith([{ load }], { files, dev });
  expect(read.map(({ path }) => path)).toEqual(paths);
  expect(read[0]).toMatchObject({ frontMatter: { own: 1 }, heading: 'A', excerpt: 'First words.' });
  expect([...pages.keys()]).toEqual(['/']);
});

test('onLoaded sees the routes of every plugin, of redirects and of static files', async () => {
  const onLoaded = vi.fn(() => ({ pages: [page('/late/')] }));
  const load = () => ({ pages: [page('early')], redirects: [{ from: '/old/', to: '/early/' }] });
  const { pages, site } = await loadWith([{ onLoaded }, { load }], {
    files: { 'static/own/index.html': '' },
  });
  const [routes] = onLoaded.mock.calls[0];
  expect(routes.pages).toEqual(['/', '/early/']);
  expect(['/early/', '/old/', '/own/', '/free/'].map(routes.isTaken)).toEqual([true, true, true, false]);
  expect([pages.has('/late/'), site.redirects.get('/old/').to]).toEqual([true, '/early/']);
});

test('plugins share a sidebar by its name, and the page above their routes heads it', async () => {
  const plugin = (route: string) => ({
    load: () => ({ pages: [page(route)], sidebar: { name: 'api', items: [{ label: route, route }] } }),
  });
  const { pages } = await loadWith([plugin('/api/a/'), plugin('/api/b/')], {
    files: { 'docs/api.md': '# API' },
  });
  const { sidebar, previous, next } = pages.get('/api/a/').data;
  expect(sidebar.items.map(({ label }) => label)).toEqual(['API', '/api/a/', '/api/b/']);
  expect([previous.href, next.href]).toEqual(['/api/', '/api/b/']);
});

test('pages may link to files and outputs, and each plugin sees the site data of the one before', async () => {
  const plugin = (name: string, content: object) => ({
    load: () => ({ ...content, siteData: (data) => ({ ...data, title: `${data.title} ${name}` }) }),
  });
  const { site, problems, files } = await loadWith(
    [plugin('a', { files: { '../a.txt': 'A' } }), plugin('b', { outputs: ['/og/*.png'] })],
    { files: { 'docs/index.md': '[a](/a.txt) [b](/og/b.png) [c](/c.txt)' }, settings: { title: 'Site' } },
  );
  expect(site.data.title).toBe('Site a b');
  expect(problems()).toEqual([expect.stringContaining('"/c.txt"')]);
  expect((await files())['/a.txt']).toBe('A');
});

import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadWith } from '../../../../../tests/support/inProcess.ts';
import { PNG } from '../../../../../tests/support/site.ts';
import { blog } from '../blog/index.ts';
import { withoutStaleTags } from './headTags.ts';
import { social } from './index.ts';

vi.mock('../../node/config/loadDesign.ts', () => import('../../../../../tests/support/designFromSource.ts'));

const { Renderer } = createRequire(import.meta.url)('@takumi-rs/core');
const fontFile = (path) => `packages/theme/node_modules/@fontsource-variable/${path}-wght-normal.woff2`;
const CYRILLIC = readFileSync(fontFile('inter/files/inter-cyrillic'));
const RED_LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#f00"/></svg>';
const HOME = '/social-images/index.png';

const titled = (title, more = '') => `---\ntitle: ${JSON.stringify(title)}\n${more}\n---\nText`;
const open = (files = {}, settings = {}, { plugins = [], cacheFolder } = {}) =>
  loadWith([social()], {
    files,
    cacheFolder,
    settings: { url: 'https://acme.example', socialImages: true, plugins, ...settings },
  });
const homePicture = async (...args) => Buffer.from((await (await open(...args)).files())[HOME]);
const tagsOf = ({ head }) =>
  Object.fromEntries(head.map(({ attributes: { property, name, content } }) => [property ?? name, content]));

async function pixelsOf(png) {
  const { data, info } = await sharp(png).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const at = (x, y) => data.subarray((y * info.width + x) * 3, (y * info.width + x + 1) * 3);
  const ink = { left: Infinity, right: 0, top: Infinity, bottom: 0 };
  // Below the header and above the bar, only text is dark.
  for (let y = 130; y < 610; y++)
    for (let x = 0; x < info.width; x++)
      if (data[(y * info.width + x) * 3] < 100) {
        [ink.left, ink.right] = [Math.min(ink.left, x), Math.max(ink.right, x)];
        [ink.top, ink.bottom] = [Math.min(ink.top, y), y];
      }
  return { size: [info.width, info.height], ink, hex: (x, y) => `#${at(x, y).toString('hex')}` };
}

test('a site without the key gets no pictures and no further plugin', async () => {
  const { site, pages } = await open({}, { socialImages: undefined });
  expect(site.config.plugins.map(({ name }) => name)).toEqual(['settings', 'social']);
  expect(pages.get('/').image).toBeUndefined();
});

test('docs pages and posts get a picture, with full URLs, its size and a description', async () => {
  const { pages, files, problems } = await open(
    { 'docs/Guides/café.md': titled('Deploy'), 'blog/2025-01-01-news.md': '# News' },
    { base: '/help/' },
    { plugins: [blog({ path: 'blog', route: '/blog/' })] },
  );
  const url = 'https://acme.example/help/social-images/Guides/caf%C3%A9/index.png';
  expect(tagsOf(pages.get('/Guides/café/'))).toEqual({
    'og:image': url,
    'og:image:type': 'image/png',
    'og:image:width': '1200',
    'og:image:height': '630',
    'og:image:alt': 'Guides: Deploy',
    'twitter:image': url,
    'twitter:image:alt': 'Guides: Deploy',
  });
  const written = await files();
  expect((await pixelsOf(written['/social-images/Guides/café/index.png'])).size).toEqual([1200, 630]);
  expect([...pages.keys()].filter((route) => !written[`/social-images${route}index.png`])).toEqual([]);
  expect([...pages.values()].map((page) => tagsOf(page)['og:image:alt'])).toContain('Blog: News');
  expect(problems()).toEqual([]);
});

test("a page's own image wins, from its front matter, a plugin or its markup", async () => {
  const giver = { name: 'giver', onPage: (page) => void (page.route === '/b/' && (page.image = '/own.png')) };
  const { pages, files } = await open(
    { 'docs/a.md': titled('A', 'image: /own.png'), 'docs/b.md': '# B', 'static/own.png': PNG },
    {},
    { plugins: [giver] },
  );
  for (const route of ['/a/', '/b/']) expect(pages.get(route)).toMatchObject({ image: '/own.png', head: [] });
  expect(Object.keys(await files()).filter((path) => path.startsWith('/social'))).toEqual([HOME]);

  const drawn = `<meta property="og:image:width" content="1200"><meta name="twitter:image" content="${HOME}"><meta name="twitter:image:alt" content="A">`;
  const own =
    '<meta property="og:image" content="/own.png"><meta property="og:image:alt" content="Own"></head>';
  expect(withoutStaleTags(drawn + own, '/social-images/')).toBe(own);
});

test.each([
  ['light', { accent: '#0f766e' }, ['#ffffff', '#0f766e']],
  ['light', { preset: 'paper' }, ['#fcf9f2', '#9c3d10']],
  ['dark', { preset: 'terminal' }, ['#080808', '#c2f542']],
])('in %s mode, %j gives the colours, beside the logo', async (mode, brand, colors) => {
  const settings = { ...brand, logo: { src: '/logo.svg' }, socialImages: { mode } };
  const { hex } = await pixelsOf(await homePicture({ 'static/logo.svg': RED_LOGO }, settings));
  expect([hex(10, 300), hex(600, 625), hex(100, 100)]).toEqual([...colors, '#ff0000']);
});

test.each([
  ['a long title', 'Configure continuous deployment from an external Git repository with webhooks'],
  ['an endless title', 'Many words '.repeat(500)],
  ['a long word', 'AbstractSingletonProxyFactoryBean'],
  ['an endless word', 'W'.repeat(500)],
])('%s stays inside the margins', async (_, title) => {
  const page = titled(title, `description: ${'Long lead '.repeat(50)}`);
  const { files } = await open({ 'docs/guides/a.md': page });
  const { ink } = await pixelsOf((await files())['/social-images/guides/a/index.png']);
  expect(ink.left).toBeGreaterThanOrEqual(68);
  expect(ink.top).toBeGreaterThan(145);
  expect(ink.right).toBeGreaterThan(800);
  expect(ink.right).toBeLessThanOrEqual(1132);
  expect(ink.bottom).toBeLessThanOrEqual(548);
});

describe('letters that the fonts lack', () => {
  test('leave the page without a picture, and one warning names a font for all such pages', async () => {
    const { pages, files, problems } = await open({
      'docs/index.md': '# Привет',
      'docs/a.md': '# Мир',
      'docs/b.md': '# Дом',
    });
    expect(problems()).toEqual([
      expect.stringMatching(/^docs\/a.md:1: .*Cyrillic.*Install @fontsource-variable\/inter[^]*Also at/),
    ]);
    expect([pages.get('/').image, (await files())[HOME]]).toEqual([undefined, undefined]);
  });

  test('are drawn with a font that the config adds', async () => {
    const files = { 'docs/index.md': '# Привет, Acme', 'ru.woff2': CYRILLIC };
    const site = await open(files, { socialImages: { fonts: ['./ru.woff2'] } });
    expect([site.problems(), site.pages.get('/').image]).toEqual([[], HOME]);
  });

  test('are left out of a description, and so is an emoji', async () => {
    const site = await open({ 'docs/index.md': titled('🚀 Start 👩‍💻', 'description: 日本語') });
    expect(site.problems()).toEqual([expect.stringContaining('the picture has no description')]);
    expect(Buffer.from((await site.files())[HOME])).toEqual(
      await homePicture({ 'docs/index.md': '# Start' }),
    );
  });
});

test("the site's heading font is used", async () => {
  const files = { 'mono.woff2': readFileSync(fontFile('geist-mono/files/geist-mono-latin')) };
  const own = await homePicture(files, { fonts: { heading: './mono.woff2' } });
  expect(own.equals(await homePicture({}, { fonts: { heading: 'geist-mono' } }))).toBe(true);
  expect(own.equals(await homePicture())).toBe(false);
});

test.each([
  [{ url: undefined }, 'Set "url" in the config'],
  [{ logo: { src: 'https://acme.example/logo.svg' } }, 'A build fetches nothing'],
  [{ logo: { src: '/bad.png' } }, 'The logo cannot be drawn'],
  [{ logo: { src: '/cut.png' } }, 'The logo cannot be drawn'],
  [{ socialImages: { fonts: ['./static/bad.ttf'] } }, 'which is not a WOFF2, WOFF, TTF or OTF file'],
  [{ socialImages: { fonts: ['@fontsource/absent'] } }, 'npm install @fontsource/absent'],
])('%j is reported', async (settings, message) => {
  const files = { 'static/bad.png': 'text', 'static/bad.ttf': 'text', 'static/cut.png': PNG.subarray(0, 40) };
  expect((await open(files, settings)).problems()).toEqual([expect.stringContaining(message)]);
});

describe('the cache', () => {
  function cached() {
    const cacheFolder = mkdtempSync(join(tmpdir(), 'lectern-test-'));
    const render = vi.spyOn(Renderer.prototype, 'render');
    onTestFinished(() => (render.mockRestore(), rmSync(cacheFolder, { recursive: true })));
    const folder = join(cacheFolder, 'social-images');
    return {
      folder,
      entries: () => readdirSync(folder).map((name) => join(folder, name)),
      async build(files, settings) {
        render.mockClear();
        const picture = await homePicture(files, settings, { cacheFolder });
        const drawn = render.mock.calls.filter(([, options]) => options.format !== 'raw').length;
        return { drawn, picture: picture.toString('base64') };
      },
    };
  }

  test('saves drawing a picture again until something in it changes', async () => {
    const { build } = cached();
    const [files, settings] = [{ 'static/l.svg': RED_LOGO }, { logo: { src: '/l.svg' } }];
    const first = await build(files, settings);
    expect(await build({ ...files, 'docs/index.md': '# Home\n\nNew text' }, settings)).toEqual({
      ...first,
      drawn: 0,
    });
    for (const changed of [
      await build({ ...files, 'docs/index.md': '# House' }, settings),
      await build({ 'static/l.svg': RED_LOGO.replace('#f00', '#00f') }, settings),
      await build(files, { ...settings, accent: '#0f766e' }),
      await build(files, { ...settings, fonts: { text: 'geist-mono' } }),
    ])
      expect([changed.drawn, changed.picture === first.picture]).toEqual([1, false]);
  });

  test("never gives a damaged file or another picture's, and may be unusable", async () => {
    const { build, entries, folder } = cached();
    const first = await build();
    const [entry] = entries();
    await build({ 'docs/index.md': '# Other' });
    for (const damage of [
      () => writeFileSync(entry, readFileSync(entry).subarray(0, -9)),
      () => writeFileSync(entry, ''),
      () =>
        copyFileSync(
          entries().find((other) => other !== entry),
          entry,
        ),
      () => (rmSync(folder, { recursive: true }), writeFileSync(folder, '')),
    ]) {
      damage();
      expect(await build()).toEqual(first);
    }
  });
});

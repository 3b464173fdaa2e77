import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { contentHash } from '../../packages/builder/src/node/files/hash.ts';
import { siteOf } from '../support/cli.ts';
import { env, filesIn, LECTERN, PNG } from '../support/site.ts';

const picture = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="10"></svg>`;
const page = (title, body = '') => `---\ntitle: ${title}\n---\n\n${body}\n`;
const hashesIn = (folder) =>
  Object.fromEntries(filesIn(folder).map((path) => [path, contentHash(readFileSync(join(folder, path)))]));

/** A site with a cache of its own. */
function cachedSite(files) {
  const site = siteOf(files);
  const scratch = mkdtempSync(join(tmpdir(), 'lectern-test-'));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  const variables = { LECTERN_CACHE_DIR: join(scratch, 'cache') };
  const path = (name) => join(site.root, name);

  async function build(...args) {
    const child = spawn(process.execPath, [LECTERN, 'build', ...args], {
      cwd: site.root,
      env: { ...env, ...variables },
    });
    let messages = '';
    child.stderr.on('data', (chunk) => (messages += chunk));
    const [status] = await once(child, 'close');
    return { status, messages: messages.replace(/^.*….*\n/gm, '') };
  }

  /** Builds with the cache and without, and requires the same messages and bytes. */
  async function expectSameAsCold(...args) {
    const cold = join(scratch, 'cold');
    const [result, expected] = await Promise.all([
      build(...args),
      build(...args, '--no-cache', '--out', cold),
    ]);
    expect(result).toEqual(expected);
    if (expected.status === 0) expect(hashesIn(path('dist'))).toEqual(hashesIn(cold));
    return result;
  }

  const cacheFiles = () =>
    filesIn(variables.LECTERN_CACHE_DIR).map((name) => join(variables.LECTERN_CACHE_DIR, name));
  return { ...site, path, variables, build, expectSameAsCold, cacheFiles };
}

/** Notes each page that is compiled, outside the site's output. */
const countingPlugin = (cacheKey) => `import { appendFileSync } from 'node:fs';
  export default { plugins: [{ name: 'count', cacheKey: ${cacheKey}, onCompile: (tree, { file }) => appendFileSync('compiled.txt', file.split('/').at(-1) + ' ') }] };`;

async function compiledBy(site, ...args) {
  writeFileSync(site.path('compiled.txt'), '');
  expect((await site.build(...args)).status).toBe(0);
  return readFileSync(site.path('compiled.txt'), 'utf8').trim();
}

// Each page depends on one thing, so that a round of edits tests each kind on its own.
const SITE = {
  'lectern.config.js': `import { product } from './product.js';
    export default { title: 'Acme', url: 'https://example.com', brokenLinks: 'warn', docs: [{ lastUpdate: true }],
      variables: { product, region: process.env.REGION ?? 'north' }, tableOfContents: { maxLevel: 3 } };`,
  'product.js': `export const product = 'Anvil';`,
  'docs/body.md': page('Body', 'First words.\n\n```js\nconst a = 1;\n```'),
  'docs/partial.mdx': page('Partial', "import Outer from './_outer.mdx';\n\n<Outer />"),
  'docs/_outer.mdx': "import Inner from './_inner.md';\n\n<Inner />",
  'docs/_inner.md': '## Inner heading',
  'docs/included.md': page('Included', '```py file=./app.py\n```'),
  'docs/app.py': 'print(1)\n',
  'docs/raw.mdx': page('Raw', "import text from './raw.txt?raw';\n\n<CodeBlock>{text}</CodeBlock>"),
  'docs/raw.txt': 'one',
  'docs/image.md': page('Image', '![A bar](./bar.svg)'),
  'docs/bar.svg': picture(20),
  'docs/shadowed.md': page('Shadowed', '![A dot](dot.png)'),
  'static/dot.png': PNG,
  'docs/link.md': page('Link', '[There](./moved.md)'),
  'docs/moved.md': page('Moved'),
  'docs/anchor.md': page('Anchor', '[There](./target.md#setup)'),
  'docs/target.md': page('Target', '## Setup'),
  'docs/lost.md': page('Lost', '[There](./removed.md)'),
  'docs/removed.md': page('Removed'),
  'docs/early.md': page('Early', '[There](./added.md)'),
  'docs/variable.md': page('Variable', '{{product}} in {{region}}. Press <Kbd>K</Kbd>.'),
  'docs/guides/index.mdx': page('Guides', '<DocCardList />'),
  'docs/guides/one.md': page('One', 'The first description.'),
};

describe('a second build gives the bytes and the messages of a cold one', { timeout: 180_000 }, () => {
  test('after edits to all that pages are made from', async () => {
    const site = cachedSite(SITE);
    const git = (date, ...args) =>
      execFileSync('git', ['-c', 'user.name=Ada', '-c', 'user.email=ada@example.com', ...args], {
        cwd: site.root,
        env: { ...env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date },
        stdio: 'ignore',
      });
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']])
      git('2024-01-05T12:00:00Z', ...args);
    expect((await site.build()).messages).toContain('added.md');

    // None of these changes the sidebar, which would hide a stale page by having every page rendered.
    const { atime, mtime } = statSync(site.path('docs/app.py'));
    site.write({
      'docs/body.md': SITE['docs/body.md'].replace('First', 'Other'),
      'docs/_inner.md': '## Newer heading',
      'docs/app.py': 'print(2)\n',
      'docs/raw.txt': 'two',
      'docs/bar.svg': picture(40),
      'docs/dot.png': Buffer.concat([PNG, Buffer.from('more')]),
      'docs/target.md': page('Target', '## Install'),
      'docs/guides/one.md': page('One', 'The second description.'),
    });
    utimesSync(site.path('docs/app.py'), atime, mtime);
    expect((await site.expectSameAsCold()).messages).toMatch(/anchor\.md.*#setup[^]*early\.md/);
    expect(site.read('partial/index.html')).toContain('Newer heading');

    git('2025-06-07T12:00:00Z', 'commit', '-am', 'Edit');
    await site.expectSameAsCold();
    expect(site.read('body/index.html')).toContain('June 7, 2025');

    rmSync(site.path('docs/removed.md'));
    site.write({
      'docs/moved.md': '---\ntitle: Elsewhere\nslug: /elsewhere\n---',
      'docs/added.md': page('Added'),
      'docs/guides/_category_.json': '{ "label": "How to", "position": 1 }',
    });
    expect((await site.expectSameAsCold()).messages).toMatch(/lost\.md/);

    site.write({ 'product.js': `export const product = 'Hammer';` });
    await site.expectSameAsCold();
    site.variables.REGION = 'south';
    await site.expectSameAsCold();
    expect(site.read('variable/index.html')).toContain('Hammer in south');
    await site.expectSameAsCold('--base', '/help/');

    renameSync(site.path('docs/_inner.md'), site.path('docs/_gone.md'));
    expect((await site.expectSameAsCold('--base', '/help/')).status).toBe(1);
  });

  test('after a translation appears, for a page or for its partial', async () => {
    const site = cachedSite({
      'lectern.config.js': `export default { locales: [{ code: 'en' }, { code: 'fr' }] };`,
      'docs/a.mdx': "import Part from './_part.md';\n\n# A\n\n<Part />",
      'docs/_part.md': 'Hello',
    });
    await site.build();
    site.write({ 'i18n/fr/docs/_part.md': 'Bonjour', 'i18n/fr/docs/index.md': '# Home\n\nAccueil' });
    await site.expectSameAsCold();
    expect(site.read('fr/a/index.html')).toContain('Bonjour');
  });

  test('after the output was edited, the cache was damaged, or a build was killed', async () => {
    const site = cachedSite({ 'docs/a.md': '# A\n\nAlpha', 'docs/b.md': '# B', 'docs/c.md': '# C' });
    await site.build();
    const { atime, mtime, mode } = statSync(site.path('dist/a/index.html'));
    site.write({
      'dist/a/index.html': site.read('a/index.html').replaceAll('Alpha', 'Omega'),
      'dist/b/index.json': '{}',
      'dist/a/index.md': 'Other',
      'dist/stray.txt': '',
    });
    utimesSync(site.path('dist/a/index.html'), atime, mtime);
    rmSync(site.path('dist/c/index.json'));
    chmodSync(site.path('dist/index.html'), 0o400);
    await site.expectSameAsCold();
    expect(statSync(site.path('dist/index.html')).mode).toBe(mode);

    const damages = [
      (file) => writeFileSync(file, readFileSync(file, 'latin1').replace(/alpha/gi, 'omega'), 'latin1'),
      (file) => truncateSync(file, statSync(file).size >> 1),
    ];
    for (const damage of damages) {
      for (const file of site.cacheFiles().filter((name) => !name.endsWith('.txt'))) damage(file);
      rmSync(site.path('dist/a'), { recursive: true });
      await site.expectSameAsCold();
    }

    site.write({
      'docs/b.md': '# B\n\nLater',
      'lectern.config.js': `export default { plugins: [{ name: 'crash', onHtml() { if (process.env.CRASH) process.kill(process.pid, 'SIGKILL'); } }] };`,
    });
    site.variables.CRASH = 'yes';
    expect((await site.build()).status).toBeNull();
    delete site.variables.CRASH;
    await site.expectSameAsCold();
  });

  test("where a site's own code reads what Lectern cannot see", async () => {
    const site = cachedSite({
      'lectern.config.js': `import { appendFileSync } from 'node:fs';
        const word = () => process.env.WORD;
        export default { plugins: [{
          name: 'words',
          load: () => ({ components: { Word: () => [word()] } }),
          onPage(page) {
            if (page.route === '/content/') page.data.content.push(word());
            if (page.route === '/head/') page.head.push({ tag: 'meta', attributes: { name: 'word', content: word() } });
          },
          onHtml: ({ path, html }) => (path === '/html/index.html' ? html + word() : undefined),
          onWritten: ({ folder }) => appendFileSync(folder + '/written/index.md', word()),
        }] };`,
      'docs/component.mdx': '# Component\n\n<Word />',
      'docs/code.mdx': '# Code\n\n{globalThis.process?.getBuiltinModule("process").env.WORD}',
      ...Object.fromEntries(
        ['content', 'head', 'html', 'written'].map((name) => [`docs/${name}.md`, `# ${name}`]),
      ),
    });
    site.variables.WORD = 'apple';
    await site.build();
    site.variables.WORD = 'pear';
    await site.expectSameAsCold();
    for (const name of ['component', 'code', 'content', 'head', 'html'])
      expect(site.read(`${name}/index.html`)).toMatch(/(?<!ap|disap)pear/);
  });
});

describe('what a second build does again', { timeout: 120_000 }, () => {
  const PAGES = { 'docs/a.md': '# A\n\nText', 'docs/b.md': '# B\n\n[A](./a.md)' };

  test('it compiles only the edited page, and keeps the files that have not changed', async () => {
    const site = cachedSite({ ...PAGES, 'lectern.config.js': countingPlugin('process.env.KEY ?? ""') });
    expect(await compiledBy(site)).toBe('a.md b.md index.md');
    const writtenAt = () => ['a', 'b'].map((name) => statSync(site.path(`dist/${name}/index.html`)).mtimeMs);
    const [a, b] = writtenAt();
    site.write({ 'docs/a.md': '# A\n\nText\n\nMore' });
    expect(await compiledBy(site)).toBe('a.md');
    expect(writtenAt()).toEqual([expect.toSatisfy((time) => time > a), b]);
    expect(await compiledBy(site, '--no-cache')).toBe('a.md b.md index.md');
    site.variables.KEY = 'new';
    expect(await compiledBy(site)).toBe('a.md b.md index.md');
  });

  test.each([
    ['a plugin that has no cacheKey', countingPlugin('undefined')],
    [
      'a remark plugin',
      `import { appendFileSync } from 'node:fs';
      export default { markdown: { remarkPlugins: [() => (tree, file) => appendFileSync('compiled.txt', file.basename + ' ')] } };`,
    ],
  ])('it gives every page to %s', async (_name, config) => {
    const site = cachedSite({ ...PAGES, 'lectern.config.js': config });
    await site.build();
    expect(await compiledBy(site)).toBe('a.md b.md index.md');
  });
});

describe('the cache folder', { timeout: 120_000 }, () => {
  test('is not made with --no-cache, and is not needed where it cannot be made', async () => {
    const site = cachedSite({ 'file.txt': '' });
    await site.build('--no-cache');
    expect(existsSync(site.variables.LECTERN_CACHE_DIR)).toBe(false);
    site.variables.LECTERN_CACHE_DIR = site.path('file.txt/cache');
    expect(await site.build()).toEqual({ status: 0, messages: '' });
  });

  test('loses what belongs to a site that is gone, and nothing else', async () => {
    const [gone, site] = [cachedSite({}), cachedSite({ '.cache/mine/notes.txt': '' })];
    gone.variables.LECTERN_CACHE_DIR = site.variables.LECTERN_CACHE_DIR = site.path('.cache');
    await gone.build();
    const before = readdirSync(site.path('.cache'));
    gone.remove();
    await site.build();
    const after = readdirSync(site.path('.cache'));
    expect(after).toHaveLength(2);
    expect(after.filter((name) => before.includes(name))).toEqual(['mine']);
  });
});

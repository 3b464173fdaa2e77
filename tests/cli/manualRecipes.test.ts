// Follows the tutorial and the recipes as a reader would: `lectern init`, and then the files in their code blocks.
import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { init } from '../../packages/builder/src/node/init/init.ts';
import { STARTER } from '../../packages/builder/src/node/init/starter.ts';
import { openSearch } from '../../packages/builder/src/plugins/search/openSearch.ts';
import { siteOf } from '../support/cli.ts';
import { loadWith } from '../support/inProcess.ts';
import { filesOf, messagesIn, pageOf, sectionOf } from '../support/manual.ts';
import { createSite, filesIn, lectern, REPOSITORY } from '../support/site.ts';
import { typeErrorsIn } from '../support/typeErrorsIn.ts';

const CONFIG = 'lectern.config.ts';
const INTER = join(REPOSITORY, 'packages/theme/node_modules/@fontsource-variable/inter');

function starterWith(files) {
  const site = createSite({});
  onTestFinished(site.remove);
  init(site.root, []);
  site.write(files);
  return site;
}

const stylesOf = (site, route) =>
  [...site.read(`${route}index.html`).matchAll(/href="(\/[^"]+\.css)"/g)]
    .map(([, path]) => site.read(path))
    .join('');

describe('the tutorial', () => {
  const step = (heading) => sectionOf('getting-started.md', heading);

  test('shows the files that init writes', () => {
    const folders = [];
    const drawn = [...step('Install').matchAll(/^( *)- [*`]*([\w./]+)/gm)].flatMap(([, indent, name]) => {
      folders.splice(indent.length / 2, Infinity, name);
      return name.endsWith('/') ? [] : folders.join('');
    });
    expect(drawn.toSorted()).toEqual(Object.keys(STARTER).toSorted());
  });

  test('ends with a branded site that has a new page and an API, under a base', async () => {
    const brand = filesOf(step('Add your brand'))[CONFIG];
    const api = filesOf(step('Add your API'));
    const [, address] = /```ts\n([^]*?)```/.exec(step('Publish'));
    const otherKeys = /defineConfig\(\{\n([^]*)\}\);/.exec(brand)[1].replace(/^ *navbar:.*\n/m, '');
    const site = starterWith({
      ...filesOf(step('Write a page')),
      ...api,
      [CONFIG]: api[CONFIG].replace('// Keep your other keys here.', otherKeys + address),
    });
    await site.buildCleanly();
    const html = site.read('guides/first-steps/index.html');
    expect(html).toContain('<link rel="canonical" href="https://acme.example/help/guides/first-steps/">');
    expect(html).toMatch(/Acme Help.*href="\/help\/api\/".*your first day with Acme.*© Acme/s);
    expect(site.read('api/orders/index.html')).toContain('List orders');
  });

  test('quotes the message for its broken link', async () => {
    const [[path, text]] = Object.entries(filesOf(step('Write a page')));
    const pages = Object.entries(STARTER).filter(([name]) => name.startsWith('docs/'));
    const site = await loadWith([], {
      files: { ...Object.fromEntries(pages), [path]: text.replace('writing.md', 'writting.md') },
    });
    expect(site.problems()).toEqual(messagesIn(step('Write a page')));
  });
});

describe('the landing page', () => {
  const step = (heading) => filesOf(sectionOf('recipe-landing-page.md', heading));

  test('in Markdown has one title in its own style, and no sidebar', async () => {
    const site = starterWith({ ...step('Write the page'), ...step('Add your own style') });
    await site.buildCleanly();
    const html = site.read('index.html');
    expect(html.match(/<h1.*?<\/h1>/g)).toEqual([
      expect.stringMatching(/lectern-hero-title.*Build with Acme/),
    ]);
    expect(html.match(/(?<=class="lectern-)(navbar|sidebar|pagination|toc)(?=[" ])/g)).toEqual(['navbar']);
    expect(stylesOf(site, '')).toContain('.lectern-hero-title{color:var(--lectern-color-accent)}');
  });

  test('in React replaces the home page', async () => {
    const site = starterWith(step('Or write it in React'));
    rmSync(join(site.root, 'docs/index.md'));
    await site.buildCleanly();
    expect(site.read('index.html')).toMatch(/lectern-navbar.*Build with Acme.*href="\/guides\/writing\/"/s);
  });
});

describe('a custom font', () => {
  const step = (heading) => filesOf(sectionOf('recipe-custom-font.md', heading));
  const fontsOf = (site) =>
    filesIn(join(site.root, 'dist'))
      .filter((path) => path.endsWith('.woff2') && stylesOf(site, '').includes(path.split('/').at(-1)))
      .map((path) => readFileSync(join(site.root, 'dist', path)));
  const inter = (name) => readFileSync(join(INTER, `files/inter-${name}.woff2`));
  const has = (fonts, wanted) => fonts.some((font) => font.equals(wanted));

  test('from files is published and used', async () => {
    const files = {
      'fonts/Brand.woff2': inter('latin-standard-normal'),
      'fonts/Brand-Italic.woff2': inter('latin-standard-italic'),
    };
    const site = starterWith({ ...step('From your own files'), ...files });
    await site.buildCleanly();
    expect(Object.values(files).map((font) => has(fontsOf(site), font))).toEqual([true, true]);
  });

  test('from a package brings its other alphabets', async () => {
    const site = starterWith({ ...step('From a package'), 'node_modules/@fontsource-variable/.keep': '' });
    symlinkSync(INTER, join(site.root, 'node_modules/@fontsource-variable/inter'), 'junction');
    await site.buildCleanly();
    expect(has(fontsOf(site), inter('cyrillic-wght-normal'))).toBe(true);
  });
});

test("deploying: the host's build command fills the folder that it publishes, with the redirect in its format", async () => {
  const files = filesOf(pageOf('recipe-deploy.md'));
  const [, command, folder] = /command = "npx lectern (.+)"\npublish = "(.+)"/.exec(files['netlify.toml']);
  const { root } = starterWith(files);
  expect(await lectern(command.split(' '), root)).toMatchObject({ status: 0, stderr: '' });
  const read = (path) => readFileSync(join(root, folder, path), 'utf8');
  expect(read('_redirects')).toMatch(/^\/start\/? \/guides\/writing\/ 301!$/m);
  expect(read('_headers')).toContain('Content-Security-Policy');
  expect(read('sitemap.xml')).toContain('https://docs.acme.example/guides/writing/');
});

describe('the glossary plugin', () => {
  const files = filesOf(pageOf('recipe-plugin.md'));

  test('adds a page that links and search lead to', async () => {
    const site = starterWith(files);
    await site.buildCleanly();
    expect(site.read('glossary/index.html')).toMatch(/<h2[^>]* id="replica".*One running copy/s);
    const { results } = await openSearch(join(site.root, 'dist')).search({ query: 'data centre', limit: 1 });
    expect(results[0].href).toContain('/glossary/');
  });

  test('has no type error', () => {
    expect(typeErrorsIn(files)).toBe('');
  });

  test('reports a term with no definition', async () => {
    const site = starterWith({ ...files, 'glossary.yaml': `${files['glossary.yaml']}Volume:\n` });
    const { stderr } = await site.build();
    expect(messagesIn(pageOf('recipe-plugin.md'))).toEqual([stderr.split('\n')[0]]);
  });
});

test('each message in Troubleshooting is the start of a real one', async () => {
  const page = (text) => `# A page\n\n${text}\n`;
  const pages = siteOf({
    'docs/index.md': page('[a](./setup.md)\n[b](./set-up.md#instal)\n[c](/dashboard/)\n![d](/img/logo.png)'),
    'docs/set-up.md': page('## Install'),
    'docs/braces.mdx': page('Hello {name}'),
    'docs/tag.mdx': page('Replace <name> here.'),
    'docs/gallery.mdx': page('<Gallery />'),
    'docs/step.md': '---\ntitle: Step 1: Install\n---\n',
    'docs/api.md': page(''),
    'docs/api/index.md': page(''),
    'docs/width.mdx': "import Width from './Width.jsx';\n\n<Width />\n",
    'docs/Width.jsx': 'export default () => <p>{window.innerWidth}</p>;',
    'docs/package.mdx': "import Chart from 'acme-charts';\n\n<Chart />\n",
    'notes/todo.txt': '',
  });
  const settings = siteOf({
    [CONFIG]: "export default {\naccnt: 'red',\nurl: 'https://acme.example/help/',\n};",
  });
  const runs = await Promise.all([
    pages.build(),
    pages.build('--out', 'notes'),
    lectern(['preview'], settings.root),
    settings.build(),
  ]);
  const printed = runs.flatMap(({ stderr }) => stderr.split('\n'));
  const quoted = messagesIn(pageOf('troubleshooting.md'));
  expect(quoted.length).toBeGreaterThan(10);
  expect(quoted.filter((message) => !printed.some((line) => line.startsWith(message)))).toEqual([]);
});

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGES, readManifest } from '../../scripts/packages.mjs';
import { packInto } from '../../scripts/tarballs.mjs';
import { expect, open, test, title } from '../support/browser.ts';
import { modelServer } from '../support/loopback.ts';
import { diskUsage, emptyRegistry, installedPackages, run } from '../support/npm.ts';
import { checkPlainApp, PLAIN_APP } from '../support/plainApp.ts';
import { createSite, REPOSITORY, serveWith } from '../support/site.ts';

const README_CONFIG = /```ts\n(.*?)```/s.exec(readFileSync(join(REPOSITORY, 'README.md'), 'utf8'))[1];

const OPENAPI = `openapi: 3.1.0
info: { title: Anvils API, version: '1' }
servers: [{ url: 'https://api.acme.example' }]
paths:
  /anvils:
    get:
      operationId: listAnvils
      summary: List anvils
      tags: [Anvils]
      responses:
        '200':
          description: The anvils
          content: { application/json: { schema: { type: object, properties: { total: { type: integer } } } } }
`;

/** With a second React or a second theme in the site, these hooks would throw. */
const OWN_CODE = {
  'docs/own.mdx': "import { Counter } from './Counter.tsx';\n\n# Own code\n\n<Counter />\n",
  'docs/Counter.tsx': `import { Button, useSite } from '@lectern/theme';
import { useState } from 'react';

export function Counter() {
  const [count, setCount] = useState(0);
  return <Button onClick={() => setCount(count + 1)}>{useSite().title}: {count}</Button>;
}
`,
};

/** Each of these needs a library that is inside the packages, or beside them. */
const RICH_PAGE = `import { load } from 'js-yaml';
import { Anvil } from 'lucide-react';
import Flame from 'lucide-react/icons/flame';

# Rich

<Anvil /><Flame />

Cast in {load('metal: bronze').metal}.

<Card title="Source" href="./own.mdx" icon="brand:github" />
<Card title="Launch" href="./own.mdx" icon="rocket" />

Forged :hammer: hot.

\`\`\`math
T = 1200
\`\`\`

\`\`\`mermaid
graph LR
  Iron --> Anvil
\`\`\`
`;

/** Imports every typed entry but the one that needs an optional peer. The last line fails unless the types are real. */
const EVERY_ENTRY = [
  ...PACKAGES.map(readManifest)
    .flatMap(({ name, exports }) =>
      Object.keys(exports)
        .filter((entry) => exports[entry].types && entry !== './tokens')
        .map((entry) => name + entry.slice(1)),
    )
    .map((entry, index) => `export * as entry${index} from '${entry}';`),
  "import { defineConfig } from '@lectern/builder';",
  '// @ts-expect-error',
  'defineConfig({ footer: { copyright: 1 } });',
].join('\n');

/** A user's own server code, run by Node alone. It prints what each entry made of the built site. */
const serverCode = (from) => `import { createAskHandler } from '${from}/ask';
import { createMcpHandler } from '${from}/mcp';
import { openSearch } from '${from}/search';

const post = (body) =>
  new Request('http://localhost/', {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify(body),
  });
const site = openSearch('dist');
const { results } = await site.search({ query: 'welcome', limit: 1 });
const ask = createAskHandler({ site, url: process.argv[2], apiKey: 'not-a-real-key', model: 'small' });
const answer = await ask(post({ question: 'Welcome?' }));
const params = { name: 'read_page', arguments: { page: '/' } };
const page = await createMcpHandler({ site: 'dist' })(post({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }));
console.log(JSON.stringify([results[0].href, await answer.text(), await page.text()]));
`;

/** Installs Lectern in an empty folder, and tests there what a new user would do next. */
function installedFrom(specifiers, packageName, allowScripts = {}) {
  const site = {};
  const lectern = (...args) => run(site.root, 'npm', 'exec', '--no', '--', 'lectern', ...args);

  async function serving(command, browse) {
    const server = await serveWith({ bin: join(site.root, 'node_modules/.bin/lectern') }, command, site.root);
    await browse(server.url).finally(server.stop);
  }

  test.describe.configure({ mode: 'serial', timeout: 180_000 });

  test.beforeAll(async () => {
    test.setTimeout(900_000);
    site.registry = await emptyRegistry();
    Object.assign(site, createSite({ '.npmrc': `allow-git=root\n${site.registry.npmrc}` }));
    await run(site.root, 'npm', 'init', '-y');
    await run(site.root, 'npm', 'pkg', 'set', '--json', `allowScripts=${JSON.stringify(allowScripts)}`);
    site.log = await run(
      site.root,
      'npm',
      'install',
      '--prefer-offline',
      ...specifiers(site.root),
      '@types/react@19',
    );
    site.bytes = diskUsage(join(site.root, 'node_modules'));
    expect(await lectern('init')).toContain('run "npx lectern dev"');
    site.write({
      'lectern.config.ts': README_CONFIG,
      'openapi.yaml': OPENAPI,
      'sidebars.js':
        "import { load } from 'js-yaml';\nexport default load('docs: [{ type: autogenerated, dirName: . }]');",
      'docs/rich.mdx': RICH_PAGE,
      ...OWN_CODE,
    });
    await lectern('build');
  });

  test.afterAll(() => site.remove?.());

  test('it takes at most 150 MB and 150 packages, with no warning and no install script', () => {
    const packages = installedPackages(site.root);
    console.log(`${packageName}: ${packages.length} packages, ${Math.round(site.bytes / 1e6)} MB`);
    expect(packages.length).toBeLessThanOrEqual(150);
    expect(site.bytes).toBeLessThanOrEqual(150e6);
    expect(site.log).not.toMatch(/warn/i);
    expect(packages.filter(({ hasInstallScript }) => hasInstallScript).map(({ path }) => path)).toEqual([]);
  });

  test('there is one React, and nothing of Lectern comes from a registry', () => {
    const { packages } = JSON.parse(readFileSync(join(site.root, 'package-lock.json'), 'utf8'));
    const paths = Object.keys(packages);
    expect(paths.filter((path) => path.endsWith('node_modules/react'))).toEqual(['node_modules/react']);
    const own = paths.filter((path) => /node_modules\/(lectern|@lectern\/[^/]+)$/.test(path));
    expect(own).not.toEqual([]);
    for (const path of own) expect(packages[path].resolved).toMatch(/^(git\+)?file:/);
    expect(site.registry.requests).toEqual([]);
  });

  test("the README's site builds, and is served under /help/", async ({ page }) => {
    await serving('preview', async (url) => {
      expect(new URL(url).pathname).toBe('/help/');
      await open(page, url);
      await expect(title(page)).toHaveText('Welcome');
      await expect(page.getByRole('contentinfo')).toContainText('© Acme');
      await page.getByRole('banner').getByRole('link', { name: 'API' }).click();
      await expect(title(page)).toHaveText('Anvils API');
      await open(page, `${url}api/anvils/`);
      await expect(page.getByRole('heading', { name: 'List anvils' })).toBeVisible();
    });
  });

  test('diagrams, maths, icons and Try it need no further install', async ({ page }) => {
    await serving('preview', async (url) => {
      await open(page, `${url}rich/`);
      await expect(page.locator('.lectern-diagram svg')).toContainText(/Iron\s*Anvil/, { timeout: 30_000 });
      await expect(page.locator('.katex')).toHaveCSS('font-family', /KaTeX_Main/);
      await expect(page.getByRole('main')).toContainText('🔨');
      await expect(page.getByRole('main')).toContainText('Cast in bronze.');
      for (const icon of ['.lucide-anvil', '.lucide-flame', '.lucide-rocket', 'svg[fill=currentColor]'])
        await expect(page.getByRole('main').locator(icon)).toBeVisible();
      await open(page, `${url}api/anvils/`);
      await page.getByRole('button', { name: /^Try it/ }).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Send', exact: true }).click();
      await expect(page.getByRole('status', { name: 'Response' })).toContainText(
        /200\s*The sandbox accepted/,
      );
    });
  });

  test(`both handlers and openSearch are imported from ${packageName} by a user's own code`, async () => {
    const model = await modelServer();
    site.write({ 'server.mjs': serverCode(packageName) });
    const printed = await run(site.root, process.execPath, 'server.mjs', model.url).finally(model.stop);
    expect(JSON.parse(printed)).toEqual([
      '/help/',
      expect.stringContaining('"done"'),
      expect.stringContaining('# Welcome'),
    ]);
  });

  test("a site's own code shares React and the theme, built and in dev", async ({ page }) => {
    async function count(url) {
      await open(page, `${url}own/`);
      await page.getByRole('button', { name: 'Acme Help: 0' }).click();
      await expect(page.getByRole('button', { name: 'Acme Help: 1' })).toBeVisible();
    }
    await serving('preview', count);
    await serving('dev', async (url) => {
      await count(url);
      await open(page, `${url}api/anvils/`);
      site.write({ 'openapi.yaml': OPENAPI.replace('List anvils', 'Count anvils') });
      await expect(page.getByRole('heading', { name: 'Count anvils' })).toBeVisible();
      await page.goto('about:blank');
    });
  });

  return site;
}

function typeCheck(site, settings) {
  const files = ['entries.mts', 'docs/Counter.tsx', 'lectern.config.ts'];
  site.write({
    'entries.mts': EVERY_ENTRY,
    'tsconfig.json': JSON.stringify({ files, ...settings }),
  });
  return run(site.root, join(REPOSITORY, 'node_modules/.bin/tsc'));
}

test.describe.configure({ mode: 'parallel' });

test.describe('from the tarballs', () => {
  const site = installedFrom(
    (root) => packInto(join(root, 'vendor')).map(({ tarball }) => tarball),
    '@lectern/builder',
  );

  test('the theme works in a plain Vite app', async ({ page }) => {
    cpSync(PLAIN_APP, join(site.root, 'app'), { recursive: true });
    await checkPlainApp(page, join(site.root, 'app'));
  });

  for (const module of ['preserve', 'nodenext']) {
    test(`every declaration is sound with "module": "${module}"`, async () => {
      const compilerOptions = { module, strict: true, noEmit: true, jsx: 'react-jsx', skipLibCheck: false };
      expect(await typeCheck(site, { compilerOptions })).toBe('');
    });
  }
});

test.describe('from a git URL of the last commit', () => {
  const url = `git+${pathToFileURL(REPOSITORY)}`;
  // As in the README. The one script that this allows is Lectern's `prepare`, which builds it.
  const site = installedFrom(() => [url], 'lectern', { [url]: true });

  test('lectern/tsconfig.json gives an editor the types', async () => {
    expect(await typeCheck(site, { extends: 'lectern/tsconfig.json' })).toBe('');
  });

  test("the package's own entries have types without it", async () => {
    site.write({
      'server.mts': `import { createAskHandler } from 'lectern/ask';
import { createMcpHandler } from 'lectern/mcp';
import { openSearch } from 'lectern/search';
createAskHandler({ site: openSearch('dist'), url: '', apiKey: '', model: '' });
// @ts-expect-error
createMcpHandler({ site: 1 });
`,
    });
    const compilerOptions = { module: 'nodenext', strict: true, noEmit: true };
    expect(await typeCheck(site, { files: ['server.mts'], compilerOptions })).toBe('');
  });
});

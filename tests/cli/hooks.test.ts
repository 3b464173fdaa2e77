// How the command runs hooks and shows their faults. The builder's node/hooks/failures.test.ts has each kind of fault.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { matching, problemsOf, siteOf } from '../support/cli.ts';
import { env, LECTERN, serve } from '../support/site.ts';

/** A config with one plugin on each line, from line 2. */
const configWith = (...plugins) => `export default { plugins: [\n${plugins.join(',\n')}\n] };`;
const FAIL = `{ throw new Error('No luck.'); }`;
const failing = (hook, when = 'true') => `{ name: 'a-${hook}', ${hook}(given) { if (${when}) ${FAIL} } }`;
const failure = (place, hook, page = '') =>
  new RegExp(`^${place}: The plugin "a-${hook}" failed in "${hook}"${page && ` for ${page}`}: No luck\\.`);

async function served(command, site) {
  const server = await serve(command, site.root);
  onTestFinished(server.stop);
  return async (path) => {
    const response = await fetch(server.url + path);
    return `${response.status} ${await response.text()}`;
  };
}

describe('a build that fails', () => {
  test('lists the fault of each hook, with the line that threw', async () => {
    const site = siteOf({
      'docs/a.md': '# A',
      'docs/b.md': '# B',
      'docs/d.md': '# D',
      'docs/c.mdx': '# C\n\nimport X from "x";',
      'lectern.config.ts': configWith(
        failing('onLoaded'),
        failing('onSource', 'given.file.endsWith("a.md")'),
        failing('onCompile', 'given.children[0]?.children?.[0].value === "B"'),
        failing('onImport'),
        failing('onPage', 'given.route === "/"'),
        failing('onHtml', 'given.path === "/404.html"'),
        failing('onFinish'),
        `{ name: 'loop', onPage({ route, data }) { if (route === '/d/') data.self = data; } }`,
      ),
    });
    const problems = await problemsOf(site);
    expect(problems).toEqual(
      matching(
        failure('docs/a.md:1', 'onSource', 'docs/a.md'),
        failure('docs/b.md:1', 'onCompile', 'docs/b.md'),
        failure('docs/c.mdx:3', 'onImport', 'docs/c.mdx'),
        /^docs\/d.md:1: A plugin gave the page "D" data that is not JSON/,
        failure('docs/index.md:1', 'onPage', '/'),
        failure('lectern.config.ts:2', 'onLoaded'),
        failure('lectern.config.ts:7', 'onHtml', '/404.html'),
        failure('lectern.config.ts:8', 'onFinish'),
      ),
    );
    expect(problems[0]).toMatch(/\(thrown at lectern.config.ts:3\)$/);
  });

  const withStyles = (plugin) => siteOf({ 'a.css': '', 'lectern.config.ts': configWith(plugin, STYLES) });
  const STYLES = `{ name: 'styles', load: () => ({ styles: ['a.css'] }) }`;

  test.each(['onConfig', 'onBundle', 'onBuildEnd'])('names the plugin for %s', async (hook) => {
    const site =
      hook === 'onBundle'
        ? withStyles(failing(hook))
        : siteOf({ 'lectern.config.ts': configWith(failing(hook)) });
    expect(await problemsOf(site)).toEqual(matching(failure('lectern.config.ts:2', hook)));
  });

  test('names each plugin whose onBuildEnd rejects, throws a string or gives a wrong result', async () => {
    const site = siteOf({
      'lectern.config.ts': configWith(
        `{ name: 'a', async onBuildEnd() ${FAIL} }`,
        `{ name: 'b', onBuildEnd() { throw 'No luck.'; } }`,
        `{ name: 'c', onBuildEnd: () => 'text' }`,
      ),
    });
    expect(await problemsOf(site)).toEqual(
      matching(
        /"a" failed in "onBuildEnd": No luck/,
        /"b" failed in "onBuildEnd": No luck/,
        /"c" .* not valid/,
      ),
    );
  });

  test.each(['config', 'buildStart', 'transform'])(
    'names the plugin whose Vite plugin fails in %s',
    async (hook) => {
      const site = withStyles(
        `{ name: 'acme', onBundle: () => ({ plugins: [{ name: 'inner', ${hook}() ${FAIL} }] }) }`,
      );
      expect((await problemsOf(site))[0]).toMatch(/The plugin "acme" failed in "onBundle".*: No luck/);
    },
  );
});

test('dev shows a fault on its page or as a failed request, and keeps serving', async () => {
  const get = await served(
    'dev',
    siteOf({
      'docs/a.md': '# A',
      'docs/b.md': '# B',
      'lectern.config.ts': configWith(
        failing('onPage', 'given.route === "/a/"'),
        failing('onHtml', 'given.path === "/b/index.html"'),
        `{ name: 'feed', load: () => ({ outputs: ['/feed.xml'] }), onFinish() ${FAIL} }`,
      ),
    }),
  );
  expect(await get('a/index.json')).toContain(
    String.raw`\"a-onPage\" failed in \"onPage\" for /a/: No luck.`,
  );
  expect(await get('b/')).toMatch(/^500 .*"a-onHtml" failed in "onHtml" for \/b\/index.html: No luck[^\n]*$/);
  expect(await get('feed.xml')).toMatch(/^500 .*"feed" failed in "onFinish": No luck[^\n]*$/);
  expect(await get('')).toMatch(/^200 /);
});

describe.each(['dev', 'preview'])('onServe in %s', (command) => {
  async function prepared(plugin, files) {
    const site = siteOf({ ...files, 'lectern.config.ts': configWith(plugin) });
    if (command === 'preview') await site.buildCleanly();
    return site;
  }

  test("answers requests, reads only the site's output, and is named when a handler fails", async () => {
    // It has the name of a built-in plugin, which must not hide it.
    const plugin = `{ name: 'search', onServe: (server) => async ({ url }) => {
      const { pathname, search } = new URL(url);
      if (pathname === '/throw') ${FAIL}
      if (pathname === '/wrong') return 'text';
      if (pathname === '/read') return new Response(String(await server.read(search.slice(1))));
    } }`;
    const get = await served(
      command,
      await prepared(plugin, { 'static/a.txt': 'Public', 'b.txt': 'Private' }),
    );
    expect(await get('throw')).toMatch(/^500 .*"search" failed in "onServe" for \/throw: No luck[^\n]*$/);
    expect(await get('wrong')).toMatch(
      /^500 .* for \/wrong: Its result is not valid: expected a Response\.$/,
    );
    expect(await get('read?a.txt')).toBe('200 Public');
    expect(await get('read?/../b.txt')).toBe('200 undefined');
    expect(await get('')).toMatch(/^200 <!doctype/i);
  });

  test('stops the command if it throws', async () => {
    await expect(served(command, await prepared(failing('onServe')))).rejects.toThrow(
      /stopped:\nlectern.config.ts:2: The plugin "a-onServe" failed in "onServe": No luck.*\n$/,
    );
  });
});

test('a plugin that was written for version 0.1 works unchanged', async () => {
  const site = siteOf({
    'docs/uses.mdx': '# Uses\n\n<Shout word="hi" /> [Part](/status/#part) [File](/status.json)',
    'parts.js': 'export const Light = ({ color }) => `Light: ${color}`;',
    'lectern.config.ts': `import type { Plugin } from '@lectern/theme/model';
class Status implements Plugin {
  name = 'status';
  text = 'All is well, {{product}}.';
  async load(site) {
    const place = site.placeInConfig('plugins');
    site.watch(site.root + '/parts.js');
    const text = site.variables.fill(site.variables.mark(this.text, place.file));
    return {
      files: { '/status.json': JSON.stringify([site.lang, site.languages, site.url('/status/'), site.suggest('stats', ['status'], '')]) },
      sidebar: { name: 'own', items: [{ label: 'Status', route: '/status/' }] },
      components: { Shout: ({ props }) => [{ tag: 'b', children: [props.word.toUpperCase()] }] },
      pages: [{ route: '/status/', place, load: ({ markdown }) => ({
        title: 'Status', tabTitle: 'Tab', description: 'Now.', lead: 'Lead.', fullWidth: true, toc: [],
        module: '@site/parts.js', anchors: ['part'], searchRecords: [{ text }], markdown: '# Status',
        content: [...markdown(text, { headingLevel: 2, placeOf: () => place }), site.codeBlock('ls', 'sh'), { tag: 'Light', props: { color: 'green' } }],
      }) }],
    };
  }
}
export default { variables: { product: 'Acme' }, plugins: [new Status()] };`,
  });
  await site.buildCleanly();
  expect(JSON.parse(site.read('status.json'))).toEqual(['en', ['en'], '/status/', 'Did you mean "status"?']);
  expect(site.read('uses/index.html')).toContain('<b>HI</b>');
  expect(site.read('status/index.html')).toMatch(/<title>Tab \|.*Lead\..*All is well, Acme\..*Light: green/s);
  expect(site.page('status/').sidebar.items).toMatchObject([{ label: 'Status' }]);
  expect(site.read('llms.txt')).toContain('[Status](/status/index.md): Now.');
});

describe('at start-up', () => {
  /** The URLs of the modules that a command imports, until it ends or starts to serve. */
  async function importsOf(site, ...args) {
    site.write({
      // To a file, because a synchronous write to a full pipe throws.
      'imports.txt': '',
      'hooks.mjs': `import { appendFileSync } from 'node:fs';
export const load = (url, context, next) => (appendFileSync('imports.txt', url + '\\n'), next(url, context));`,
      'trace.mjs': `import { register } from 'node:module';\nregister('./hooks.mjs', import.meta.url);`,
    });
    const child = spawn(process.execPath, ['--import', './trace.mjs', LECTERN, ...args], {
      cwd: site.root,
      env,
    });
    onTestFinished(() => void child.kill());
    let log = '';
    for await (const chunk of child.stdout) if ((log += chunk).includes('Serving')) break;
    return readFileSync(join(site.root, 'imports.txt'), 'utf8').match(/^file:.*/gm);
  }

  test('only the entry of an unused plugin is imported, and preview imports no other plugin', async () => {
    const site = siteOf({});
    const built = await importsOf(site, 'build');
    expect(built).toContainEqual(expect.stringContaining('/plugins/sitemap/index.js'));
    const unused =
      /\/(plugins\/(blog|ask\/(?!index)|docusaurus\/(config|runtime|bundler))|node_modules\/(openai|vite)\/)/;
    expect(built.filter((url) => unused.test(url))).toEqual([]);

    const previewed = await importsOf(site, 'preview', '--port', '0');
    expect(previewed.filter((url) => /\/(plugins|zod)\//.test(url))).toEqual(matching(/\/ask\/index.js$/));
  });
});

// Each way in which a hook can fail, in each hook. `onBuildEnd` needs a whole build, and is in tests/cli/hooks.test.ts.
import { describe, expect, test } from 'vitest';
import { loadWith, setupOf, withPage } from '../../../../../tests/support/inProcess.ts';
import { bundlerAdditions } from '../bundle/bundlerAdditions.ts';
import { meaningOfImport } from '../content/compile/pluginHooks.ts';
import { InputError } from '../model/problem.ts';
import { startPlugins } from '../serve/pluginHandlers.ts';

/** Takes a plugin through every stage, and gives the problems. Only an `InputError` may be thrown on the way. */
async function problemsWith(hooks: object): Promise<string[]> {
  const plugin = { name: 'acme', ...hooks };
  try {
    const { site, problems, files } = await loadWith([plugin], {
      files: { 'docs/index.md': '---\ntags: [a]\n---\n# Home' },
    });
    meaningOfImport('x', { file: `${site.config.root}/docs/index.md`, line: 2 }, site);
    site.plugins.components.get('Tag')?.({ place: { file: `${site.config.root}/docs/index.md`, line: 2 } });
    (await bundlerAdditions(site, 'browser')).adviceFor('x');
    await files();
    await startPlugins([plugin], site.config, { base: () => '/', find: () => undefined });
    return problems();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.problems.map(({ message }) => message);
  }
}

const hook = (name: string) => (run) => ({ [name]: run });
const copy = (given) => ({ ...given });

/** What the message names, the plugin with a given function, and a function with a wrong result. */
const PARTS = [
  ['"onConfig"', hook('onConfig'), () => ({ title: 'Lost' })],
  ['"onConfig"', (tagSlug) => ({ onConfig: (tools) => tools.setConventions({ tagSlug }) }), () => 1],
  ['"load"', hook('load'), () => 'text'],
  ['"onLoaded"', hook('onLoaded'), () => ({ pages: {} })],
  ['"siteData"', (siteData) => ({ load: () => ({ siteData }) }), () => ({ navbar: {} })],
  ['"pages" for /own/', withPage, () => undefined],
  [
    '"components" for <Tag> in docs/index.md',
    (Tag) => ({ load: () => ({ components: { Tag } }) }),
    () => 'text',
  ],
  ['"onSource" for docs/index.md', hook('onSource'), copy],
  ['"onCompile" for docs/index.md', hook('onCompile'), copy],
  ['"onImport" for docs/index.md', hook('onImport'), () => './other.js'],
  ['"onPage" for /', hook('onPage'), copy],
  ['"onBundle"', hook('onBundle'), () => ({ resolve: { alias: {} } })],
  ['"onBundle"', (adviceFor) => ({ onBundle: () => ({ adviceFor }) }), () => 1],
  ['"onHtml" for /index.html', hook('onHtml'), copy],
  ['"onFinish"', hook('onFinish'), () => ({ '/undeclared.txt': '' })],
  ['"onServe"', hook('onServe'), () => new Response()],
];

const throwing = (thrown: unknown) => () => {
  throw thrown;
};

describe.each(PARTS)('%s (%#)', (where, pluginWith, wrong) => {
  test.each([
    ['an error', throwing(new Error('No luck.')), /No luck\.$/],
    ['a string', throwing('No luck.'), /No luck\.$/],
    ['a rejected promise', () => Promise.reject(new Error('No luck.')), /No luck\.$|Remove "async"\.$/],
    ['a wrong result', wrong, /not valid|not used|does not name/],
  ])('names the plugin for %s', async (_, run, reason) => {
    const problems = await problemsWith(pluginWith(run));
    const problem = problems.find((line) => line.includes(`The plugin "acme" failed in ${where}: `));
    // Here the test's helper calls the builder, and so counts as the site's own code.
    expect(problem?.replace(/ \(thrown at tests.*/, '')).toMatch(reason);
  });
});

test.each([
  ['a page with no head', { onPage: (page) => void delete page.head }, '"head" in the changed page'],
  ['a page with no data', { onPage: (page) => void (page.data = {}) }, '"data.kind" in the changed page'],
  ['a tree with a hole', { onCompile: (tree) => void tree.children.push(null) }, 'The tree is not valid'],
  [
    'a report that is only text',
    { onPage: (_, site) => site.report('Wrong.') },
    'The problem that it reports',
  ],
  ['a missing style sheet', { load: () => ({ styles: ['a.css'] }) }, '"a.css" in "styles" does not exist'],
])("%s is the plugin's fault", async (_, hooks, reason) => {
  expect((await problemsWith(hooks))[0]).toMatch(new RegExp(`The plugin "acme" failed in .*${reason}`));
});

test('a value that an arrow function returns by accident is no fault', async () => {
  const seen = new Map();
  const hooks = {
    onConfig: () => seen.set('config', true),
    onCompile: (tree) => tree.children.pop(),
    onPage: (page) => Object.assign(page.data, { title: 'New' }),
  };
  expect(await problemsWith(hooks)).toEqual([]);
});

test("a key of the core is still checked when it is among a plugin's keys", async () => {
  const plugin = { name: 'acme', configKeys: ['title', 'own'], load() {} };
  await expect(setupOf([plugin], { settings: { title: [], own: 1 } })).rejects.toThrow(
    /"title" must be text[^\n]*$/,
  );
});

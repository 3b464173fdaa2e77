// The tables of the manual list exactly what the product accepts. `translations.test.ts` does the same for labels.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { apiReference } from '../../packages/api-reference/src/plugin/index.ts';
import { defaultPlugins } from '../../packages/builder/src/node/cli/defaultPlugins.ts';
import { PAGE_KEYS } from '../../packages/builder/src/node/content/frontMatter/schema.ts';
import { blog } from '../../packages/builder/src/plugins/index.ts';
import { loadWith } from '../support/inProcess.ts';
import { codeIn, pageOf, rowsOf, sectionOf } from '../support/manual.ts';
import { siteOf } from '../support/cli.ts';
import { lectern, serve } from '../support/site.ts';

vi.mock(
  '../../packages/builder/src/node/config/loadDesign.ts',
  () => import('../support/designFromSource.ts'),
);

const sorted = (names) => [...new Set(names)].toSorted();

/** The names in the first column of a section's tables. */
const listed = (page, heading, header = 'Key') =>
  rowsOf(heading ? sectionOf(page, heading) : pageOf(page), header).flatMap(([cell]) => codeIn(cell));

const wrong = { zzz: 1 };

/** What Lectern itself offers in place of a wrong key or value. */
async function choicesFor(settings) {
  const { last } = await defaultPlugins();
  const problems = await loadWith(last, { settings }).then(
    (site) => site.problems(),
    (error) => error.problems.map(({ message }) => message),
  );
  const [, list] = /(?:The valid \w+ are|must be one of) (.+?)(?:, not .*)?\.$/m.exec(problems.join('\n'));
  return sorted(list.replaceAll('"', '').split(', '));
}

describe('a table lists every key, and no other', () => {
  const folder = listed('configuration.md', 'Options of a folder');
  const blogOptions = listed('blog.md', 'Options', 'Option');
  const below = (parent) => blogOptions.flatMap((name) => name.split(`${parent}.`).slice(1));

  test.each([
    ['the config', wrong, listed('configuration.md', 'Keys')],
    [
      'a docs area',
      { docs: wrong },
      [
        ...listed('configuration.md', 'Docs areas'),
        ...folder,
        ...listed('versions-and-locales.md', 'Versions'),
      ],
    ],
    [
      'a version',
      { docs: { versions: { current: wrong } } },
      listed('versions-and-locales.md', 'Versions', 'Key of a version'),
    ],
    ['a locale', { locales: [{ code: 'en', ...wrong }] }, listed('versions-and-locales.md', 'Locales')],
    ['colorMode', { colorMode: wrong }, listed('theme.md', 'Colour mode', '`colorMode` key')],
    ['codeColors', { codeColors: wrong }, listed('tokens.md', 'Code colours', 'In `codeColors`')],
    [
      'the types of navbar item',
      { navbar: { items: [{ type: 'zzz' }] } },
      listed('theme.md', 'Navbar', '`type`').map((type) => type.replace('…', '<name>')),
    ],
    ['search', { search: wrong }, listed('search.md')],
    ['a blog', { plugins: [blog(wrong)] }, blogOptions.filter((name) => !name.includes('.'))],
    ["a blog's feed", { plugins: [blog({ feed: wrong })] }, below('feed')],
    ['an API reference', { plugins: [apiReference(wrong)] }, listed('api-reference.md', undefined, 'Option')],
  ])('of %s', async (_, settings, names) => {
    expect(sorted(names)).toEqual(await choicesFor(settings));
  });

  test('of front matter', () => {
    // Other stages and plugins read these without the schema.
    const others = ['icon', 'last_update', 'feedback', 'search'];
    expect(sorted(listed('writing-pages.md', 'Front matter'))).toEqual(sorted([...PAGE_KEYS, ...others]));
  });
});

test.each([
  [{ logo: wrong }, 'configuration.md', 'Brand'],
  [{ markdown: wrong }, 'configuration.md', 'Content'],
  [{ code: wrong }, 'configuration.md', 'Content'],
  [{ tableOfContents: wrong }, 'configuration.md', 'Parts of the page'],
  [{ head: [{ tag: 'meta', ...wrong }] }, 'configuration.md', 'Parts of the page'],
  [{ sitemap: wrong }, 'configuration.md', 'Building and publishing'],
  [{ host: 'zzz' }, 'configuration.md', 'Building and publishing'],
  [{ formerStorageKeys: wrong }, 'configuration.md', "Readers' choices from an earlier site"],
  [{ navbar: wrong }, 'theme.md', 'Navbar'],
  [{ navbar: { items: [{ label: 'A', to: '/', ...wrong }] } }, 'theme.md', 'Navbar'],
  [{ footer: wrong }, 'theme.md', 'Footer'],
  [{ announcementBar: wrong }, 'theme.md', 'Announcement bar'],
  [{ statusColors: wrong }, 'tokens.md', 'Status colours'],
  [{ fonts: wrong }, 'tokens.md', 'Fonts'],
  [{ radius: wrong }, 'tokens.md', 'Corners'],
])('each valid choice for %j is named in %s, under "%s"', async (settings, page, heading) => {
  const words = sectionOf(page, heading)
    .match(/^```[^]*?^```|`[^`\n]+`/gm)
    .flatMap((code) => code.match(/\w+/g) ?? []);
  expect(words).toEqual(expect.arrayContaining(await choicesFor(settings)));
});

const helpOf = async (...command) => (await lectern([...command, '--help'])).stdout;

/** As `build --out`, for each command in a row of the table. */
const flagsUnder = (heading) =>
  rowsOf(sectionOf('command.md', heading), 'Flag').flatMap(([flag, names]) =>
    codeIn(names).map((name) => `${name} ${/--[\w-]+/.exec(flag)}`),
  );

test('the commands, their flags and the flags with no effect are those of --help', async () => {
  const commands = (await helpOf())
    .split('Commands:')[1]
    .match(/(?<=^ {2})\w+/gm)
    .filter((name) => name !== 'help');
  expect(sorted(listed('command.md', 'Commands', 'Command'))).toEqual(sorted(commands));

  const helps = await Promise.all(commands.map((name) => helpOf(name)));
  const inHelp = (pattern) =>
    commands
      .flatMap((name, at) => (helps[at].match(pattern) ?? []).map((flag) => `${name} ${flag}`))
      .toSorted();
  expect(flagsUnder('Flags').toSorted()).toEqual(inHelp(/(?<=^ {2})--[\w-]+/gm));
  expect(flagsUnder('Flags that have no effect').toSorted()).toEqual(
    inHelp(/(?<=^ {2})--[\w-]+(?= <\w+> +has no effect)/gm),
  );
});

test('a flag with no effect gets a notice, and the command still works', async () => {
  const site = siteOf({});
  expect(await site.build('--port', '4000')).toMatchObject({
    status: 0,
    stderr: '--port has no effect on "lectern build", because a build starts no server.\n',
  });
  for (const command of ['preview', 'dev']) {
    const server = await serve(command, site.root, '--broken-links', 'warn');
    onTestFinished(server.stop);
    expect(await (await fetch(server.url)).text()).toContain('Home');
    expect(server.log().match(/.* has no effect on .*?,/g)).toEqual([
      `--broken-links has no effect on "lectern ${command}",`,
    ]);
  }
});

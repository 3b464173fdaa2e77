import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readSource } from './readSource.ts';
import { createVariableTable } from '../model/variables.ts';

const folder = mkdtempSync(join(tmpdir(), 'lectern-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(text: string) {
  const file = join(folder, 'page.md');
  writeFileSync(file, text);
  return readSource(file, createVariableTable({}));
}

const page = (yaml: string) => `---\n${yaml}\n---\n\nText`;
const problemsIn = (text: string) =>
  read(text).problems.map(({ kind = 'error', line, message }) => `${kind} ${line}: ${message}`);
const only = (pattern: RegExp | string) => [expect.stringMatching(pattern)];

describe('a comment above the front matter', () => {
  test.each(['<!-- Licence -->\n', '<!--\nLicence\n-->\n\n<!-- lint off -->\n', '{/* Licence */}\n'])(
    '%j leaves it working, and the lines as they are',
    (comment) => {
      const text = comment + page('title: Plans\ndraft: true');
      const { frontMatter, body, problems, placeOf } = read(text);
      expect([frontMatter, problems]).toEqual([{ title: 'Plans', draft: true }, []]);
      expect(body).toBe(`${comment}\n\n\n\n\nText`);
      expect(placeOf('draft').line).toBe(text.split('\n').indexOf('draft: true') + 1);
    },
  );

  test('does not turn two rules into front matter', () => {
    const text = `<!-- Licence -->\n${page('Note: this is: prose')}`;
    expect(read(text)).toMatchObject({ body: text, problems: [] });
  });
});

describe('a page that was meant to be hidden stops the build', () => {
  test.each([
    'Draft: true',
    'DRAFT: yes',
    'darft: true',
    'drafts: true',
    'draf: "true"',
    'is_draft: true',
    'unlsited: true',
    'un-listed: true',
    'unlist: true',
    'draft\u200b: true',
    'Draft: true\ndraft:',
  ])('with %j', (line) =>
    expect(problemsIn(page(line))).toEqual(only(/^error 2: .*would be published. Write "(draft|unlisted)"/)),
  );

  test.each([
    ['below an import', `import A from './a';\n\n${page('draft: true')}`, 4],
    ['below a heading', `# Plans\n${page('title: Plans\ntags:\n- a\nunlisted: true')}`, 6],
    ['in a second block', `---\ntitle: Plans\n---\n${page('draft: true')}`, 5],
    ['below a comment, misspelled', `<!-- a -->\n${page('Draft: true')}`, 3],
    ['below a comment, never closed', '<!-- a -->\n---\ndraft: true\n\nText', 3],
    ['below an invisible character', `\u200b${page('draft: true')}`, 2],
    ['between two dashes', '--\ndraft: true\n--', 2],
    ['between four dashes', '----\ndraft: true\n----', 2],
    ['between long dashes', '—\ndraft: true\n—', 2],
    ['after a named fence', '---yaml\ndraft: true\n---', 2],
    ['with no opening fence', 'title: Plans\ndraft: true\n---', 2],
    ['with no fences', 'draft: true\n\nText', 1],
    ['with an equals sign', page('draft = true'), 2],
    ['with a wide colon', page('draft：true'), 2],
    ['as TOML below a blank line', '\n+++\ndraft = true\n+++', 3],
  ])('with its front matter %s', (_, text, line) => {
    expect(problemsIn(text)).toEqual(only(`^error ${line}: .*would be published`));
  });
});

test.each([
  ['a code block', `# Drafts\n\n\`\`\`md\n${page('draft: true')}\n\`\`\``],
  ['indented code', 'Write:\n\n    ---\n    draft: true\n    ---'],
  ['a template string', `<CodeBlock>{\`\n${page('draft: true')}\n\`}</CodeBlock>`],
  ['a comment', `<!--\n${page('draft: true')}\n-->`],
  ['an export', 'export const meta = {\ndraft: true,\n};'],
  ['prose', 'To hide a page, add\ndraft: true\nto it.'],
])('"draft: true" in %s is only text', (_, text) => {
  expect(problemsIn(text)).toEqual([]);
});

test('other front matter in the wrong place gets one warning', () => {
  expect(problemsIn(`# Plans\n\n${page('title: Plans\nslug: /plans')}`)).toEqual(
    only(/^warning 4: .*shown as text/),
  );
});

test.each([
  ['Title: A', 'title'],
  ['tag: cli', 'tags'],
  ['titel: A', 'title'],
  ['descripton: A', 'description'],
  ['sidebarPosition: 1', 'sidebar_position'],
  ['sidebar-lable: A', 'sidebar_label'],
  ['hide_table_of_content: true', 'hide_table_of_contents'],
  ['Draft: false', 'draft'],
])('%j is kept, with a warning', (line, meant) => {
  expect(problemsIn(page(line))).toEqual(only(`^warning 2: .*Did you mean "${meant}"`));
  expect(Object.keys(read(page(line)).rawFrontMatter)).toEqual([line.split(':')[0]]);
});

test('the keys of blog posts, of Docusaurus and of the site itself get no warning', () => {
  const keys =
    `date authors author author_title author_url author_image_url authorURL authorImageURL last_update
    title_meta sidebar_key sidebar_custom_props mdx wrapperClassName hide_reading_time original_id
    owner uid ids images tabs craft subtitle sidebar toc hidden unlinked`.split(/\s+/);
  expect(problemsIn(page(keys.map((key) => `${key}: true`).join('\n')))).toEqual([]);
  expect(problemsIn(page('drafts: [a, b]\ntitle: A\nTitle: B\nunlist: true\nunlisted: false'))).toEqual([]);
});

test.each([
  ['title: Issue #42 fixed', 2],
  ['title: Issue # 42', 2],
  ['title: #1 in speed', 2],
  ['description: Ask in\n  the #help channel', 3],
  ['tags:\n  - a\n  - b #c', 4],
  ['sidebar_label: !important rules', 2],
  ['title: &nbsp; Plans', 2],
])('text that YAML drops from %j gets a warning', (yaml, line) => {
  expect(problemsIn(page(yaml))).toEqual(only(`^warning ${line}: Part of .* is lost.*Put quotes`));
});

test.each([
  'title: "Issue #42 fixed"',
  'title: C# and F#',
  'title: Plans # shown in the tab',
  'title: "Plans" #old',
  'description: |\n  Issue #42',
  'sidebar_position: 1 #first',
  'tags: #todo\n  - a',
  'title: &name Plans\nsidebar_label: *name',
  'title: !!str 1',
  'title:\n#slug: /a',
])('%j loses no text', (yaml) => {
  expect(problemsIn(page(yaml))).toEqual([]);
});

test.each(['2024-05-01', '2024-05-01T10:00:00+02:00', '20240501', '2024.10'])(
  'the date %s stays as written',
  (date) => {
    const { rawFrontMatter } = read(page(`date: ${date}\nlast_update:\n  date: ${date}`));
    expect(rawFrontMatter).toEqual({ date, last_update: { date } });
  },
);

test('an empty key is absent, so a translation inherits it', () => {
  expect(read(page('title: Pläne\ndraft:')).frontMatter).toStrictEqual({ title: 'Pläne' });
});

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadWith } from '../../../../../../tests/support/inProcess.ts';
import { createSite } from '../../../../../../tests/support/site.ts';

const SERVER = `import os

def main():
    # region start
    port = 80
    #region inner
    run(port)
    #endregion
    # endregion
# The region decides the price.
`;

async function include(info, files = {}, body = '') {
  const page = `# Home\n\n\`\`\`${info}\n${body}\`\`\`\n`;
  const { pages, problems, site } = await loadWith([], {
    files: { 'docs/index.md': page, 'docs/app.py': SERVER, ...files },
  });
  return { markdown: pages.get('/').markdown.slice('# Home\n\n'.length), problems: problems(), site };
}

test.each([
  ['python file=./app.py#L1', 'import os'],
  ['python file=app.py#L5-L5', 'port = 80'],
  ['python file=app.py#L10-', '# The region decides the price.'],
  ['python file=app.py#start', 'port = 80\nrun(port)'],
  ['python file="@site/docs/app.py#inner"', 'run(port)'],
  ['python file=<rootDir>/docs/app.py#L1-1', 'import os'],
  ['python file=.\\app.py#L1', 'import os'],
])('%s', async (info, code) => {
  expect(await include(info)).toMatchObject({ markdown: `\`\`\`python\n${code}\n\`\`\`\n`, problems: [] });
});

test('a whole file is shown in the language of its extension, however it was saved, and is watched', async () => {
  const { markdown, site } = await include('file="../src/my page.css"', {
    'src/my page.css': '\uFEFFa {\r\n}\r\n',
  });
  expect(markdown).toBe('```css\na {\n}\n```\n');
  expect(site.plugins.watched).toContain(join(site.config.root, 'src/my page.css'));
});

test.each(['// #region a', '/* #region a */', '<!-- #region a -->', '{/* #region a */}', '#pragma region a'])(
  '%s starts a region',
  async (mark) => {
    const text = `no\n${mark}\nyes\n${mark.replace('region a', 'endregion')}\nno`;
    expect((await include('text file=x.txt#a', { 'docs/x.txt': text })).markdown).toBe('```text\nyes\n```\n');
  },
);

test.each([
  ['# Region of the bucket\nx', '# Region of the bucket\nx'],
  ['# region = "eu"\nx', '# region = "eu"\nx'],
  ['# region Some helpers\nx\n# endregion\ny', 'x\ny'],
])('a comment that starts with "region" is a mark only if it is ended: %j', async (inner, shown) => {
  const files = { 'docs/x.txt': `# region a\n${inner}\n# endregion\nno` };
  expect((await include('text file=x.txt#a', files)).markdown).toBe(`\`\`\`text\n${shown}\n\`\`\`\n`);
});

test('long runs of spaces do not stall the search for a region', async () => {
  const gap = ' '.repeat(5000);
  const files = {
    'docs/x.txt': `// #region b${gap}c${gap}d\n// #endregion\n// #region a\nyes\n// #endregion`,
  };
  expect((await include('text file=x.txt#a', files)).markdown).toBe('```text\nyes\n```\n');
});

test('maths may come from a file too', async () => {
  expect((await include('math file=a.tex', { 'docs/a.tex': 'x^2' })).markdown).toBe('$$\nx^2\n$$\n');
});

test('a block that has code keeps it', async () => {
  expect(await include('js file=gone.js', {}, 'own\n')).toMatchObject({
    markdown: '```js\nown\n```\n',
    problems: [],
  });
});

test.each([
  ['file=./ap.py', 'The file "./ap.py" does not exist. Did you mean "./app.py"?'],
  ['file= app.py', 'Write a path right after "file=", as in file=./app.py.'],
  ['file=app.py#strat', '"app.py" has no region "strat". Did you mean "start"?'],
  ['file=app.py#L9-L30', '"app.py" has lines 1 to 10, so it has no lines 9 to 30. Change the range.'],
  ['file=open.js#a', '"open.js" never ends the region "a". Add the comment "#endregion".'],
])('%s fails the build', async (info, message) => {
  const { problems } = await include(`python ${info}`, { 'docs/open.js': '// #region a\n' });
  expect(problems).toEqual([`docs/index.md:3: ${message}`]);
});

test("a file outside the site, or among git's own, is refused", async () => {
  const other = createSite({ 'secret.txt': 'secret' });
  onTestFinished(other.remove);
  const link = join(other.root, 'link.txt');
  symlinkSync(join(other.root, 'secret.txt'), link);
  for (const path of [`../..${'/..'.repeat(8)}${link}`, '../.git/config']) {
    const { markdown, problems } = await include(`text file=${path}`, { '.git/config': 'secret' });
    expect(markdown).not.toContain('secret');
    expect(problems).toEqual([expect.stringContaining('is outside the site and its repository')]);
  }
});

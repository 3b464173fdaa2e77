import { expect, test } from 'vitest';
import { createVariableTable } from '../model/variables.ts';
import { summarize } from './summary.ts';

const summaryOf = (body: string) => summarize(body, createVariableTable({}));

test.each([
  '# Tools',
  '<h1 align="center">Tools</h1>',
  '<H1>\n  <img src="logo.png" alt=""> <b>Tools</b>\n</H1>',
  '<div align="center">\n  <img src="logo.png">\n  <h1>Tools</h1>\n  <p>For all</p>\n</div>',
  '<p align="center"><img src="logo.png"></p>\n\n<h1 align="center">Tools</h1>',
  '<!-- Licence -->\n<h1>Tools</h1>',
  "import A from './a';\n\n{/* Note */}\n\n<h1>Tools</h1>",
])('%j gives the title', (opening) => {
  expect(summaryOf(`${opening}\n\nText`)).toEqual({ heading: 'Tools', excerpt: 'Text' });
});

test.each([
  'Text\n\n<h1>Tools</h1>',
  '<h2>Tools</h2>',
  '```\n<h1>Tools</h1>\n```',
  '<!-- <h1>Tools</h1> -->',
  '<h1>{props.name}</h1>',
])('%j gives no title', (body) => {
  expect(summaryOf(body).heading).toBeUndefined();
});

test('a comment is left out, unless it is code', () => {
  expect(summaryOf('# Write `{/* a */}` {/* b */}').heading).toBe('Write {/* a */}');
});

test('CJK emphasis leaves no asterisks', () => {
  expect(summaryOf('**警告：**删除').excerpt).toBe('警告：删除');
});

test('an excerpt shows the label of a link that is defined far below', () => {
  const body = `See [Git][git].\n\n${'More text.\n\n'.repeat(400)}[git]: https://git.example`;
  expect(summarize(body, createVariableTable({})).excerpt).toBe('See Git.');
});

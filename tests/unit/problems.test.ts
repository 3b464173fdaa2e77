import { parse } from 'parse5';
import { describe, expect, test } from 'vitest';
import { compareText } from '../../packages/builder/src/node/check/compareText.ts';
import { passagesOf } from '../../packages/builder/src/node/check/pageText.ts';
import { formatProblems } from '../../packages/builder/src/node/model/formatProblems.ts';
import { compileSite } from '../support/fromSource.ts';

test('problems with one cause are printed once, with their places and the pages that they affect', () => {
  const at = (name, message, pages) => ({ file: `/site/${name}`, line: 2, message, pages });
  const problems = [
    ...['c.md', 'a.md', 'b.md'].map((name) => at(name, 'Same.')),
    at('_part.md', 'Shared.', ['/site/b.md']),
    at('_part.md', 'Shared.', ['/site/a.md']),
  ];
  expect(formatProblems(problems, '/site')).toEqual([
    '_part.md:2: Shared.\n  Affects 2 pages: a.md, b.md.',
    'a.md:2: Same.\n  Also at b.md:2, c.md:2.',
  ]);
});

test("a faulty import hides none of a page's other faults, and its uses are not blamed", async () => {
  const { problems } = await compileSite({
    'docs/a.mdx': [
      `import One from '@theme/NoSuchPart';\nimport Two from './_gone.md';`,
      '<One>[x](./gone.md)</One>',
      '<Two />',
      '<Three>[y](./lost.md)</Three>',
    ].join('\n\n'),
  });
  expect(
    problems.map((problem) => /:(\d+): .*?(@theme\/\w+|\w+\.md|<Three>)/.exec(problem).slice(1).join(' ')),
  ).toEqual(['1 @theme/NoSuchPart', '2 _gone.md', '4 gone.md', '8 <Three>', '8 lost.md']);
});

describe('the text of two builds', () => {
  const text = (html) => passagesOf(parse(html), ['article', 'main']);
  const KEPT = '<p>Each deployment gets an address of its own, and keeps it until you remove it.</p>';
  const PART = '<p>Billing starts on the first day of a month, and unused hours never carry over.</p>';

  test('is the same in another theme', () => {
    const before = `<nav>${PART}</nav><article><div role="banner">${PART}</div>${KEPT}<pre><span>let</span><span> a</span><br>b</pre></article>`;
    const after = `<main>${KEPT}<pre>let a\nb</pre><footer>${PART}</footer></main>`;
    expect(compareText(text(before), text(after))).toBeUndefined();
  });

  test('differs where a part is lost, or much is added', () => {
    expect(compareText(text(KEPT + PART), text(KEPT))).toMatch(
      /^has lost 50% of its old text, such as "Billing starts/,
    );
    expect(compareText(text(KEPT), text(KEPT + PART.repeat(4)))).toMatch(/^has text that is 80% new/);
  });
});

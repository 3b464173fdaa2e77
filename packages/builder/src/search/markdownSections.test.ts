import { expect, test } from 'vitest';
import { markdownSections, plainText, sectionsNamed, withSubsections } from './markdownSections.ts';

const headings = (markdown: string) => markdownSections(markdown).map(({ heading }) => heading);

test.each([
  ['a fence', '```sh\n# comment\n```'],
  ['a longer fence around another', '````md\n```\n# comment\n```\n````'],
  ['a fence of tildes', '~~~\n```\n# comment\n~~~'],
  ['a fence that opens a list item', '1. ```sh\n   # comment\n   ```'],
  ['a fence that shows a list with a fence', '```md\n- ```\n> ```\n# comment\n```'],
  ['a callout', '> ## Inside\n>\n> ```\n> # comment\n> ```'],
  ['inline code with three backticks', '``` a`` ``` is code.'],
])('%s holds no section, and hides none', (_, block) => {
  expect(headings(`# Title\n\n${block}\n\n## Next\n`)).toEqual(['Title', 'Next']);
});

test('a heading is read as its reader sees it', () => {
  expect(plainText('**Use** [`a*b_c`](/x) \\[now\\] ![](/i.png)')).toBe('Use a*b_c [now]');
  expect(sectionsNamed(markdownSections('# A\n## `--dry-run`\n## Dry run?'), 'dry run')).toEqual([1, 2]);
});

test('a heading that is spelled exactly so comes before those that only have its letters', () => {
  expect(sectionsNamed(markdownSections('# A\n## C\n## C++\n## C#'), 'C++')).toEqual([2]);
});

test('a section ends at the next heading of its level', () => {
  const sections = markdownSections('# A\n## B\n### C\n## D');
  expect(withSubsections(sections, 1).map(({ heading }) => heading)).toEqual(['B', 'C']);
});

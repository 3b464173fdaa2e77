import { expect, test } from 'vitest';
import { findFences } from './findFences.ts';
import type { Range } from './nodes.ts';

function partsOf(text: string) {
  const slice = (range?: Range) => range && text.slice(range.start, range.end);
  return findFences(text).map(({ language, opening, body, closing }) => [
    language,
    slice(opening),
    slice(body),
    slice(closing),
  ]);
}

test('a fence has its language, opening line, body and closing line', () => {
  expect(partsOf('😀\n\n```js title="a"\none\n\ntwo\n```\n\n~~~\n~~~')).toEqual([
    ['js', '```js title="a"', 'one\n\ntwo\n', '```'],
    ['', '~~~', '', '~~~'],
  ]);
});

test('fences are found in lists, quotations, admonitions and indented JSX', () => {
  const text =
    '- ```a\n  1\n  ```\n\n> ```b\n> 2\n> ```\n\n:::tip\n<Tabs>\n      ```c\n      </Tabs>\n      ```\n:::';
  expect(partsOf(text)).toEqual([
    ['a', '```a', '  1\n', '```'],
    ['b', '```b', '> 2\n', '```'],
    ['c', '```c', '      </Tabs>\n', '```'],
  ]);
});

test('a fence within a longer one, and a code span, are not blocks', () => {
  expect(partsOf('````md\n```js\na\n```\n````\n\n```a``` b').map(([language]) => language)).toEqual(['md']);
});

test('a fence that is never closed runs to the end', () => {
  expect(partsOf('```js\na\n')).toEqual([['js', '```js', 'a\n', undefined]]);
});

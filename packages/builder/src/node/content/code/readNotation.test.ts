import { expect, test } from 'vitest';
import { codeBlockProps, codeOfLines } from './codeBlock.ts';

const read = (code, info = 'text') => codeBlockProps(code, info, undefined, { hasNotation: true });
const WORD = '<span class="lectern-code-word">';

test.each([
  ['a(); // [!code ++]', 'a();'],
  ['a();// [!code ++]', 'a();'],
  ['a = 1  # [!code ++]', 'a = 1'],
  ['a; -- [!code ++]', 'a;'],
  ['a { } /* [!code ++] */', 'a { }'],
  ['a {/* [!code ++] */}', 'a'],
  ['a <!-- [!code ++] -->', 'a'],
  ['a(); // why [!code ++]', 'a(); // why'],
  ['a /* why [!code ++] */', 'a /* why */'],
])('%s is an added line that reads %s', (typed, shown) => {
  expect(read(typed)).toMatchObject({ lines: [shown], lineClasses: { 1: 'lectern-line-added' } });
});

test('a mark on a line of its own starts at the next, and may cover several', () => {
  expect(read('a\n// [!code highlight:2]\nb\nc\nd // [!code error] [!code hl]')).toMatchObject({
    lines: ['a', 'b', 'c', 'd'],
    markedLines: [2, 3, 4],
    lineClasses: { 4: 'lectern-line-error' },
  });
});

test('each mark of a line may have a comment of its own', () => {
  expect(read('a // [!code focus] // [!code ++]')).toMatchObject({
    lines: ['a'],
    lineClasses: { 1: 'lectern-line-focused lectern-line-added' },
  });
});

test('a long run of spaces does not stall the build', () => {
  const code = `a${' '.repeat(10_000)}b`;
  expect(read(`${code} // [!code ++]`).lines).toEqual([code]);
});

test('focus on one line takes it from the others', () => {
  expect(read('a\nb # [!code focus]').lineClasses).toEqual({
    1: 'lectern-line-unfocused',
    2: 'lectern-line-focused',
  });
});

test('it works beside ranges and magic comments', () => {
  expect(read('a\nb // [!code --]', 'text {1}')).toMatchObject({
    markedLines: [1],
    lineClasses: { 2: 'lectern-line-removed' },
  });
  expect(read('// [!code ++]\na\n// highlight-next-line\nb')).toMatchObject({
    lines: ['a', 'b'],
    markedLines: [2],
  });
});

test.each(['f("[!code ++]")', 'a // [!code unknown]', 'a // [!code ++] and more'])(
  '%s stays as typed',
  (code) => {
    const { lines, lineClasses } = read(code);
    expect([codeOfLines(lines), lineClasses]).toEqual([code, undefined]);
  },
);

test('two exclamation marks show a mark', () => {
  expect(read('a // [!!code ++]')).toMatchObject({ lines: ['a // [!code ++]'], lineClasses: undefined });
});

test('as Markdown, a block with changed lines keeps its comments', () => {
  const code = 'a // [!code --]\n# [!code ++]\nb';
  expect(codeOfLines(read(code).lines)).toBe(code);
  expect(codeOfLines(read('c // [!code focus]').lines)).toBe('c');
});

test('words are marked from the fence or from a comment, across tokens and entities', () => {
  expect(read('a < b; a', 'text /a < b/').lines).toEqual([`${WORD}a &lt; b</span>; a`]);
  expect(read('x\n// [!code word:x:1]\nx y x\nx').lines).toEqual([
    'x',
    `${WORD}x</span> y ${WORD}x</span>`,
    'x',
  ]);
  const [line] = read('return 1', 'js /return 1/').lines;
  expect(line).toBe(
    `<span class="k">${WORD}return</span></span>${WORD} </span><span class="n">${WORD}1</span></span>`,
  );
});

test('a word inside a longer name is not marked', () => {
  expect(read('import port', 'text /port/').lines).toEqual([`import ${WORD}port</span>`]);
});

test('a path in a title is no word', () => {
  expect(read('etc', 'text title="a /etc/ b"').lines).toEqual(['etc']);
});

test('code from a plugin is left alone', () => {
  expect(codeBlockProps('a // [!code ++]', 'text').lines).toEqual(['a // [!code ++]']);
});

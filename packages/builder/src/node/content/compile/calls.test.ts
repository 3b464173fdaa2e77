import { parseSync } from 'vite';
import { expect, test } from 'vitest';
import { applyEdits, pathCalls, requireEdits } from './calls.ts';

const parse = (code: string) => parseSync('page.jsx', code).program;
const located = (code: string, part?) =>
  applyEdits(
    code,
    requireEdits(parse(code), (path) => `@site/${path}`),
    part,
  );

test('a call of a name with one string is found, with a ".default" after it', () => {
  const code = 'a("x").default; b(`y`).other; c("z")[`default`];';
  expect(pathCalls(parse(code)).map(({ path, start, end }) => [path, code.slice(start, end)])).toEqual([
    ['x', 'a("x").default'],
    ['y', 'b(`y`)'],
    ['z', 'c("z")'],
  ]);
});

test.each([
  `"require('a')"`,
  "`require('a')`",
  `/* require('a') */`,
  `<p>require('a')</p>`,
  `/require('a')/`,
  `other.require('a')`,
  `other('a')`,
  `require('a', 'b')`,
  'require(`a${b}`)',
  'require(1)',
  'require()',
])('%s stays as typed', (code) => expect(located(code)).toBe(code));

test('each require() gets its path, wherever it is and whatever comes before it', () => {
  expect(located("const a = ['größe 😀', require('a'), <img src={`${require('b').default}`} />];")).toBe(
    'const a = [\'größe 😀\', require("@site/a"), <img src={`${require("@site/b").default}`} />];',
  );
});

test('a part of the code gets only its own edits', () => {
  const code = "require('a');\nrequire('b');\nrequire('c');";
  expect(located(code, parse(code).body[1])).toBe('require("@site/b");');
});

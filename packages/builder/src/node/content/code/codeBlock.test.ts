import { expect, test } from 'vitest';
import { codeBlockProps } from './codeBlock.ts';

test.each([
  ['java', 'class A {}'],
  ['scala', 'val a = 1'],
  ['php', '<?php function a() {}'],
  ['ruby', 'def a; end'],
  ['aspnet', '<%@ Page Language="C#" %>'],
  ['Dockerfile', 'FROM node'],
  ['vue', '<template></template>'],
  ['jsonc', '{ "a": true }'],
  ['python', 'import os'],
])('%s is highlighted', (language, code) => {
  expect(codeBlockProps(code, language).lines[0]).toContain('<span class="');
});

test.each(['nosuchlanguage', 'constructor', ''])('the language "%s" gives escaped plain text', (language) => {
  expect(codeBlockProps('<a>\n&', language).lines).toEqual(['&lt;a&gt;', '&amp;']);
});

test('a token that spans lines is closed on each', () => {
  expect(codeBlockProps('/* a\n\nb */', 'js').lines).toEqual([
    '<span class="c">/* a</span>',
    '',
    '<span class="c">b */</span>',
  ]);
});

test.each([
  ['js {1,3-4}', { language: 'js', markedLines: [1, 3, 4] }],
  ['js{2-999999999999}', { language: 'js', markedLines: [2, 3, 4] }],
  [
    'js title="GET /a/{1}/" showLineNumbers',
    { title: 'GET /a/{1}/', markedLines: undefined, showLineNumbers: true },
  ],
  ["title='a b' showLineNumbers=7", { language: undefined, title: 'a b', showLineNumbers: 7 }],
])('the fence "%s" is read', (info, expected) => {
  expect(codeBlockProps('a\nb\nc\nd', info)).toMatchObject(expected);
});

test('highlight comments mark lines and are taken out', () => {
  const code = 'a\n// highlight-next-line\nb\nc\n  <!-- highlight-start -->\nd\ne\n# highlight-end\nf';
  expect(codeBlockProps(code, 'text')).toMatchObject({
    lines: ['a', 'b', 'c', 'd', 'e', 'f'],
    markedLines: [2, 4, 5],
  });
});

test('a transcript tells prompts, commands and output apart', () => {
  expect(codeBlockProps('$ run \\\n  onward\ndone', 'console').lines).toEqual([
    '<span class="p">$ </span><span class="f">run</span> \\',
    '  onward',
    '<span class="o">done</span>',
  ]);
  expect(codeBlockProps('run it', 'console').lines).toEqual(['run it']);
});

test('in a shell, the commands are coloured and their arguments are not', () => {
  const { lines } = codeBlockProps(
    'acme open "a" test && cd site | grep-all x\nNAME=install\nif true; then ./run.sh; fi',
    'sh',
  );
  const commands = [...lines.join('').matchAll(/class="f">([^<]*)/g)].map(([, word]) => word);
  expect(commands).toEqual(['acme', 'cd', 'grep-all', 'true', './run.sh']);
});

import { syntaxClasses } from '@lectern/theme/model';
import { expect, test } from 'vitest';
import { highlight } from './highlight.ts';

const roles = new Map(Object.entries(syntaxClasses).map(([role, name]) => [name, role]));
const painted = (lines) =>
  [
    ...highlight(lines, 'bash')
      .join('\n')
      .matchAll(/<span class="([^"]*)">([^<]*)/g),
  ].map(
    ([, name, text]) => `${roles.get(name)} ${text.replaceAll('&quot;', '"').replace(/&#(39|x27);/g, "'")}`,
  );

test('JSON in a curl command has the colours of JSON, and what follows is shell again', () => {
  const command = [
    `curl 'https://a.example' --data '{`,
    `  "name": "it'\\''s #1",`,
    '  "size": [2, true]',
    `}' -H 'A: b'`,
  ];
  expect(painted(command)).toEqual([
    'function curl',
    "string 'https://a.example'",
    'function "name"',
    `string "it'\\''s #1"`,
    'function "size"',
    'number 2',
    'number true',
    "string 'A: b'",
  ]);
});

test('other quoted text stays a string', () => {
  expect(painted([`awk '{ print 1 }' -d 'a=1'`])).toEqual([
    'function awk',
    "string '{ print 1 }'",
    "string 'a=1'",
  ]);
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fileReaders } from './fileReaders.ts';

function siteWith(content: string | Buffer) {
  const root = mkdtempSync(join(tmpdir(), 'lectern-test-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const file = join(root, 'a.yml');
  writeFileSync(file, content);
  const watched: string[] = [];
  const variables = {
    mark: (source: string) => source.replaceAll('{{name}}', '\uFDD0'),
    fill: (text: string) => text.replaceAll('\uFDD0', 'a: b'),
  };
  return { file, watched, ...fileReaders({ root, variables, watch: (path) => void watched.push(path) }) };
}

test('text is read from the folder of the site, watched and searched', () => {
  const site = siteWith(Buffer.from('\uFEFFone\r\ntwo', 'utf16le'));
  const read = site.readText('a.yml');
  expect(read.text).toBe('one\ntwo');
  expect([read.find('two'), read.find('three')]).toEqual([{ file: site.file, line: 2 }, undefined]);
  expect(site.watched).toEqual([site.file]);
});

test('data has its variables filled in, and keeps what the options name as typed', () => {
  const site = siteWith('{{name}}: {{name}}\ntitle: 1.10\nid: 9007199254740993\nsize: 1.10\nday: 2024-05-01');
  const { value } = site.readData('a.yml', { textKeys: ['title'], longNumber: (digits) => `#${digits}` });
  expect(value).toEqual({
    'a: b': 'a: b',
    title: '1.10',
    id: '#9007199254740993',
    size: 1.1,
    day: '2024-05-01',
  });
});

test.each([
  [['b'], 3],
  [['b', 0, 'name'], 4],
  [['b', 1, 'name'], 6],
  [['b', 1, 'missing', 'name'], 5],
  [['a: b'], 7],
])('the value at %j is on line %i', (path, line) => {
  const site = siteWith('a: [ name,\n]\nb:\n  - name: x\n  - c: 1\n    name: x\n{{name}}: 1');
  expect(site.readData('a.yml').placeOf(...path)).toEqual({ file: site.file, line });
});

test('text at hand is parsed as its name says, and not watched', () => {
  const site = siteWith('');
  expect(site.readData({ file: 'b.json', text: '{"a": 1, "a": 2}' }).value).toEqual({ a: 2 });
  expect(() => site.readData({ file: 'b.json', text: '{\n"a" 1 2: [' })).toThrow(/^b.json:\d: .*valid JSON/);
  expect(site.watched).toEqual([]);
  expect(site.readData('a.yml').value).toBeUndefined();
});

test.each([
  ['a.yml', {}, 2, /unknown scalar tag/],
  ['a.yml', { maxMegabytes: 0 }, 1, /over the limit/],
  ['missing.yml', {}, 1, /cannot be read/],
])('a fault in %s with %j is thrown with its place', (path, options, line, message) => {
  const site = siteWith('a: 1\nb: !include c.yml');
  let thrown: unknown;
  try {
    site.readData(path, options);
  } catch (error) {
    thrown = error;
  }
  expect(site.problemsOf(thrown)).toEqual([
    { file: site.watched[0], line, message: expect.stringMatching(message) },
  ]);
  expect(site.problemsOf(new Error('Other'))).toEqual([]);
});

import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CacheFile } from './CacheFile.ts';

function newPath(): string {
  const folder = mkdtempSync(join(tmpdir(), 'lectern-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'pages');
}

/** Opens the file as a build does: it reads `keys`, writes `entries`, and closes. */
function use(path: string, keys: string[], entries: Record<string, string> = {}) {
  const file = new CacheFile(path);
  const found = keys.map((key) => file.get(key)?.toString());
  for (const [key, text] of Object.entries(entries)) file.set(key, Buffer.from(text));
  file.close();
  return found;
}

test('it keeps what the last build used, and does not grow with each edit', () => {
  const path = newPath();
  use(path, [], { kept: 'Kept', dropped: 'Dropped' });
  for (let edit = 0; edit < 20; edit++) use(path, ['kept'], { edited: `Edit ${edit}` });
  expect(use(path, ['kept', 'dropped', 'edited'])).toEqual(['Kept', undefined, 'Edit 19']);
  expect(statSync(`${path}.data`).size).toBeLessThan(20);
});

test.each(['data', 'index'])('no change to one byte of its %s gives a wrong entry', (part) => {
  const path = newPath();
  const entries = { a: 'Alpha', b: 'Omega' };
  use(path, [], entries);
  for (let at = 0; at < statSync(`${path}.${part}`).size; at++) {
    const copy = `${path}-${at}`;
    for (const name of ['data', 'index']) {
      const bytes = readFileSync(`${path}.${name}`);
      if (name === part) bytes.writeUInt8(bytes.readUInt8(at) ^ 3, at);
      writeFileSync(`${copy}.${name}`, bytes);
    }
    const found = use(copy, ['a', 'b']);
    expect([
      ['Alpha', undefined],
      [undefined, 'Omega'],
      [undefined, undefined],
    ]).toContainEqual(found);
  }
});

test('two builds at once may lose entries, but never mix them', () => {
  const path = newPath();
  use(path, [], { old: 'An old entry that is long' });
  const [first, second] = [new CacheFile(path), new CacheFile(path)];
  for (const file of [first, second]) file.get('old');
  first.set('a', Buffer.from('Alpha'));
  second.set('b', Buffer.from('Omega'));
  first.close();
  second.close();
  const [old, b = 'Omega'] = use(path, ['old', 'b']);
  expect([old, b]).toEqual(['An old entry that is long', 'Omega']);
});

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSearch } from '../../packages/builder/src/plugins/search/openSearch.ts';
import { quoteDocs } from '../../packages/builder/src/search/quoteDocs.ts';
import { SITE } from './pages.ts';

const BUILD = join(SITE, 'dist');
const engine = openSearch(BUILD);
const quoted = async (query) =>
  (await quoteDocs(engine, (path) => readFile(join(BUILD, path), 'utf8'), { query })).passages;

test.each(['I forgot my password', 'What is the capital of France?'])(
  '"%s" gets no quotation',
  async (query) => {
    expect(await quoted(query)).toEqual([]);
  },
);

test('asked how to back up a database, it quotes how to take a backup', async () => {
  const [{ href, markdown }] = await quoted('How do I back up my database?');
  expect(href).toMatch(/^\/how-to\/create-backup\//);
  expect(markdown).toMatch(/`POST \/backups\/`.*```bash\ncurl/s);
});

test('asked how to restore one, it quotes the warning and then the steps', async () => {
  const [{ markdown }] = await quoted('How do I restore a backup?');
  expect(markdown).toMatch(/^> \*\*Danger: .*overwrites.*^1\. .*^2\. /ms);
});

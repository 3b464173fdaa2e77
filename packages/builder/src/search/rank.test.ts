import { describe, expect, test } from 'vitest';
import { filler, page, searchOf } from '../../../../tests/support/searchIndex.ts';

const section = (heading, text, more) => ({ anchor: heading.toLowerCase(), heading, text, ...more });

test('the page about a subject comes before a section that happens to have every word', async () => {
  const { hrefs } = await searchOf([
    page(
      'start',
      'Quickstart',
      'Deploy it.',
      section('Check', 'Open the site to view it. Errors are in the logs.'),
    ),
    page('logs', 'Logs', 'Logs hold what an app prints.', section('Retention', 'Logs are kept for a week.')),
    page('other', 'Billing', 'Invoices come monthly.'),
  ]);
  expect(await hrefs('view logs')).toEqual(['/logs/', '/start/#check']);
});

test('words in a row come before the same words apart', async () => {
  const { hrefs } = await searchOf([
    page('apart', 'Policy of a cache', 'Text.'),
    page('row', 'The cache policy', 'Text.'),
  ]);
  expect(await hrefs('cache policy')).toEqual(['/row/', '/apart/']);
});

describe('spaces', async () => {
  const { hrefs, excerpt } = await searchOf([
    page('backups', 'Backups', 'Made nightly.'),
    page('login', 'Login', 'Enter your name.'),
    page('logs', 'Logs', 'What an app prints.'),
    page('undo', 'Mistakes', 'Try rolling back the release.'),
    page('files', 'Disks', 'The file system is shared.'),
    page('queries', 'Sub queries', 'One inside another.'),
    ...filler,
  ]);

  test.each([
    ['back up', '/backups/'],
    ['backing up', '/backups/'],
    ['log in', '/login/'],
    ['logs', '/logs/'],
    ['rollback', '/undo/'],
    ['filesystem', '/files/'],
    ['subqueries', '/queries/'],
  ])('%s finds %s first', async (query, href) => expect((await hrefs(query))[0]).toBe(href));

  test('a verb is marked with its particle', async () => {
    expect(await excerpt('rollback')).toBe('Try [rolling back] the release.');
  });
});

test('a common synonym finds a title, below the word itself', async () => {
  const { hrefs } = await searchOf([
    page('remove', 'Remove a domain', 'Text.'),
    page('delete', 'Delete a domain', 'Text.'),
    page('buy', 'Buy a domain', 'Text.'),
  ]);
  expect(await hrefs('deleting')).toEqual(['/delete/', '/remove/']);
});

test("a site's own synonyms apply to all text, both ways, and are marked", async () => {
  const { hrefs, excerpt } = await searchOf(
    [
      page('dyno', 'One', 'First this. Then add two dynos.'),
      page('unit', 'Two', 'First this. Each compute unit is billed.'),
      page('cjk', 'Three', '请配置容器实例。'),
    ],
    { synonyms: [['dyno', 'compute unit', 'pod', '容器']] },
  );
  for (const query of ['pods', 'dyno', 'compute units', '容器'])
    expect((await hrefs(query)).sort(), query).toEqual(['/cjk/', '/dyno/', '/unit/']);
  expect(await excerpt('pod add')).toBe('First this. Then [add] two [dynos].');
});

test('an identifier leads to where it is defined, not to where it is used most', async () => {
  const uses = 'Set maxRetries. With maxRetries at 0, call listHosts, then listHosts again.';
  const { hrefs } = await searchOf([
    page('guide', 'Retries of a list of hosts', uses, section('More', uses)),
    page('options', 'Options', '', section('Network', 'maxRetries: a number.', { defines: ['maxRetries'] })),
    page('api', 'API', '', section('All', 'GET /hosts/', { defines: ['listHosts'] })),
  ]);
  expect((await hrefs('maxRetries'))[0]).toBe('/options/#network');
  expect((await hrefs('listHosts'))[0]).toBe('/api/#all');
});

describe('quotes', async () => {
  const { hrefs } = await searchOf([
    page('apart', 'Memory', 'We are out of ideas about memory.'),
    page('phrase', 'Errors', 'Some.', section('Killed', 'It says: Out of memory! Restart it.')),
    page('code', 'Samples', 'Some.', section('Output', '', { code: 'fatal: out-of-memory' })),
    page('forms', 'Poems', 'Out of memories.'),
    ...filler,
  ]);

  test.each(['"out of memory"', '“out of memory”', '«out of memory»'])(
    '%s asks for the phrase',
    async (query) => {
      expect((await hrefs(query)).sort()).toEqual(['/code/#output', '/phrase/#killed']);
    },
  );

  test('other words choose among those that have it', async () => {
    expect((await hrefs('fatal "out of memory"'))[0]).toBe('/code/#output');
  });

  test('a phrase that is nowhere finds nothing, and an open quote asks for none', async () => {
    expect(await hrefs('"memory of ideas"')).toEqual([]);
    expect((await hrefs('"memory of ideas'))[0]).toBe('/apart/');
  });
});

test('coverage tells a full answer from a chance match', async () => {
  const { engine } = await searchOf([
    page(
      'keys',
      'Keys',
      'Kept safe.',
      section('Rotation', 'Do it yearly.'),
      section('Loss', 'Ask an owner for keys.'),
    ),
    page('other', 'Billing', 'Invoices come monthly.'),
  ]);
  const coverage = async (query) => (await engine.passages({ query, limit: 1 }))[0].coverage;
  expect(await coverage('What is the rotation of keys?')).toEqual({ section: 1, page: 1, subject: 1 });
  expect(await coverage('yearly')).toEqual({ section: 1, page: 1, subject: 0 });
  expect(await coverage('yearly owner')).toMatchObject({ section: 0.5, page: 1 });
  expect((await coverage('keys of a xylophone')).page).toBeLessThan(0.5);
});

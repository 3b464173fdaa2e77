import { expect, test } from 'vitest';
import released from '../../../../tests/fixtures/search-index-0.1.0.json' with { type: 'json' };
import { filler, gzippedSize, page, reader, searchIn } from '../../../../tests/support/searchIndex.ts';
import { indexFiles } from '../plugins/search/indexFiles.ts';
import { createLocalSearch } from './localSearch.ts';

const filesOf = (pages) => new Map(indexFiles(pages));

const files = filesOf([
  page('text', 'Limits', 'A certificate, another certificate and a third certificate.'),
  page('heading', 'Security', 'Keys.', { anchor: 'größe', heading: 'Certificate', text: 'Issued for you.' }),
  page('title', 'Certificate', 'Issued for you.'),
  page('deploy', 'Deployments', 'Each environment runs the latest commit.', {
    anchor: 'undo',
    heading: 'Roll back a release',
    text: `${'Filler comes first. '.repeat(20)}The previous image starts again, with its policy unchanged.`,
    code: 'stratus rollback --nodeLinker hoisted',
  }),
  page('variable', 'Settings', 'Read DATABASE_URL at start-up, on version 1.20.'),
  page('words', 'Connections', 'The database has a URL. The next step is the JS client, version 12.0.'),
  page('next', 'Frameworks', 'Next.js and C# work.'),
  page('api', 'Operations', '', {
    anchor: 'op',
    heading: 'Make primary',
    text: '',
    keywords: ['POST', '/hosts/{uuid}/', 'is_wildcard'],
  }),
  page('get', 'Get hosts', 'Get all hosts.'),
  page(
    'reference',
    'Reference',
    '',
    ...['/hosts/{id}/', '/hosts/', '/hosts/{id}/logs/'].map((path, at) => ({
      anchor: `${at}`,
      heading: 'Read',
      text: `GET ${path}`,
    })),
  ),
  page('accents', 'Größe der Straße', 'Un café très fort. Настройка сервера.'),
  page('cjk', '安装', '请先配置环境变量。データベースに接続します。데이터베이스를 설정하세요.'),
  page('stem', 'Maintainers', 'They maintain it, and depend on you. It is maintained.'),
  page('meant', 'Maintenance', 'Each dependency is hosted here. We are hosting it.'),
  page('hoist', 'Layout', 'Packages hoist.'),
  ...filler,
]);
const { engine, search, hrefs } = searchIn(files);
const marks = (text) => text.filter((_, at) => at % 2 === 1);

test('a title ranks above a heading, and a heading above text', async () => {
  expect(await hrefs('certificate')).toEqual(['/title/', '/heading/#gr%C3%B6%C3%9Fe', '/text/']);
});

test.each([
  ['o', '/api/'],
  ['fr', '/next/'],
  ['enviro', '/deploy/'],
  ['enviorn', '/deploy/'],
  ['nviron', '/deploy/'],
  ['xnviron', '/deploy/'],
  ['deploying', '/deploy/'],
  ['maintainance', '/meant/'],
  ['dependancy', '/meant/'],
  ['maintaining', '/stem/'],
  ['policies', '/deploy/#undo'],
  ['certificates', '/title/'],
  ['How do I roll back a broken release?', '/deploy/#undo'],
  ['deployment image', '/deploy/#undo'],
  ['DATABASE_URL', '/variable/'],
  ['database_u', '/variable/'],
  ['next.js', '/next/'],
  ['nextjs', '/next/'],
  ['c#', '/next/'],
  ['1.20', '/variable/'],
  ['--node-linker', '/deploy/#undo'],
  ['node linker', '/deploy/#undo'],
  ['previous-image', '/deploy/#undo'],
  ['post /hosts/{uuid}/', '/api/#op'],
  ['GET /hosts/', '/reference/#1'],
  ['/hosts/{uuid}/logs', '/reference/#2'],
  ['is_wildcard', '/api/#op'],
  ['strasse', '/accents/'],
  ['CAFE', '/accents/'],
  ['cafe\u0301', '/accents/'],
  ['настройка', '/accents/'],
  ['ｃｅｒｔｉｆｉｃａｔｅ', '/title/'],
  ['环境变量', '/cjk/'],
  ['装', '/cjk/'],
  ['データベース', '/cjk/'],
  ['データベースに繋ぐにはどうすればいいですか', '/cjk/'],
  ['데이터베이스', '/cjk/'],
])('%s finds %s first', async (query, href) => {
  expect((await hrefs(query))[0]).toBe(href);
});

test('a typo is forgiven at every place in a word', async () => {
  const word = 'environment';
  const typos = [...word].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    return [
      before + after,
      `${before}x${after}`,
      `${before}x${letter}${after}`,
      before + after.slice(0, 1) + letter + after.slice(1),
    ];
  });
  for (const typo of [...typos, 'enviornmant']) expect(await hrefs(typo), typo).toEqual(['/deploy/']);
});

test('two typos are forgiven at every two places in a long word', async () => {
  const typos = (word, at) =>
    ['', 'x', `x${word[at]}`].map((typed) => word.slice(0, at) + typed + word.slice(at + 1));
  const word = 'environment';
  for (let second = 1; second < word.length; second++)
    for (let first = 0; first < second; first++)
      for (const typo of typos(word, second).flatMap((once) => typos(once, first)))
        expect(await hrefs(typo), typo).toEqual(['/deploy/']);
});

test('after a typo, results stay on the word as the rest of it is typed', async () => {
  const site = filesOf([
    page('common', 'Certificate', 'A certificate.', { heading: 'Certificate', text: 'Renew a certificate.' }),
    page('rare', 'Clay', 'Made by Cerica.'),
  ]);
  const small = createLocalSearch(reader(() => site));
  for (const query of ['certifc', 'certifca', 'certifcat', 'certifcate'])
    expect((await small.search({ query, limit: 1 })).results, query).toMatchObject([{ href: '/common/' }]);
});

test('with two typos, a rare word with the same start does not hide a common one', async () => {
  const site = filesOf([
    page('common', 'Deployment', 'A deployment.', { heading: 'Deployment', text: 'Undo a deployment.' }),
    page('rare', 'Markup', 'An element.'),
    ...filler,
  ]);
  const { results } = await createLocalSearch(reader(() => site)).search({ query: 'eloyment', limit: 1 });
  expect(results).toMatchObject([{ href: '/common/' }]);
});

test("an identifier's short last part counts, with or without a space after it", async () => {
  const site = filesOf([page('other', 'Remotes', 'Use gitlab-ci.'), page('ci', 'CI', 'Use gitlab-ci.')]);
  const small = createLocalSearch(reader(() => site));
  for (const query of ['gitlab-ci', 'gitlab-ci '])
    expect((await small.search({ query, limit: 1 })).results, query).toMatchObject([{ href: '/ci/' }]);
});

/** An engine of its own, and the files that it has read. */
function watched(site) {
  const read = [];
  const readFile = reader(() => site);
  return { read, ...createLocalSearch((path) => (read.push(`/${path}`), readFile(path))) };
}

test('a typo downloads little where most words end in one letter', async () => {
  const syllable = (number) => 'bcdfghklmnprstvz'[number % 16] + 'aeiou'[(number >> 4) % 5];
  const word = (number) => [1, 80, 6400].map((unit) => syllable(Math.floor(number / unit))).join('');
  const site = filesOf(
    Array.from({ length: 300 }, (_, at) =>
      page(`${at}`, `${at}`, Array.from({ length: 100 }, (_unused, own) => word(at * 100 + own)).join(' ')),
    ),
  );
  const open = watched(site);
  expect((await open.search({ query: 'xacaba', limit: 3 })).total).toBeGreaterThan(0);
  expect(open.read.reduce((sum, path) => sum + gzippedSize(site.get(path)), 0)).toBeLessThan(35_000);
});

test('once a typo is corrected, the rest of the word downloads nothing', async () => {
  const open = watched(files);
  await open.search({ query: 'xnviron', limit: 5 });
  open.read.length = 0;
  for (const query of ['xnvironm', 'xnvironme', 'xnvironmen', 'xnvironment'])
    expect((await open.search({ query, limit: 5 })).results).toMatchObject([{ href: '/deploy/' }]);
  expect(open.read).toEqual([]);
});

test('preparing downloads only the manifest, and leaves no trace in results', async () => {
  const open = watched(files);
  open.prepare();
  expect(await open.search({ query: '', limit: 10 })).toMatchObject({ total: 0 });
  expect(open.read).toEqual(['/search-index.json']);
  expect(await open.search({ query: 'word', limit: 10 })).toEqual(await search('word'));
});

test('an index that files spellings by their last letter is still read', async () => {
  const { pieces, ...manifest } = JSON.parse(files.get('/search-index.json'));
  expect(pieces).toBeGreaterThan(1);
  const earlier = new Map([...files].filter(([path]) => !path.includes('/piece-')));
  earlier.set('/search-index.json', JSON.stringify(manifest));
  const number = 't'.charCodeAt(0) % manifest.spellings;
  earlier.set(`/assets/search/${manifest.id}/last-${number}.json`, '[["environment"]]');
  const { results } = await watched(earlier).search({ query: 'xnvironment', limit: 5 });
  expect(results).toMatchObject([{ href: '/deploy/' }]);
});

test('an index that Lectern 0.1.0 wrote is still read', async () => {
  const earlier = searchIn(new Map(Object.entries(released)));
  const queries = {
    'back up': '/backups/',
    RETENTION_DAYS: '/backups/#limits',
    deploying: '/deploy/',
    '"latest commit"': '/deploy/',
    enviroment: '/deploy/',
    cafe: '/languages/',
    ふりがな: '/languages/',
    إضافة: '/languages/',
  };
  for (const [query, href] of Object.entries(queries))
    expect(await earlier.hrefs(query), query).toEqual([href]);
  expect(await earlier.engine.passages({ query: 'What does a backup hold?', limit: 1 })).toMatchObject([
    { href: '/backups/', text: 'A backup holds the database.' },
  ]);
});

test('a regular form of a known word is not taken for a typo', async () => {
  expect(await hrefs('hoisting')).toEqual(['/hoist/', '/deploy/#undo']);
});

test('an excerpt shows the sentence that matched, with the match marked', async () => {
  const [{ excerpt }] = (await search('policies')).results[0].hits;
  expect(excerpt.join('')).toContain('with its policy unchanged');
  expect(marks(excerpt)).toEqual(['policy']);
  expect(marks((await search('环境变量')).results[0].hits[0].excerpt)).toEqual(['环境变量']);
  expect(marks((await search('nextjs')).results[0].hits[0].excerpt)).toEqual(['Next.js']);
  expect(marks((await search('cafe')).results[0].hits[0].excerpt)).toEqual(['café']);
  expect(marks((await search('DATABASE_URL')).results[0].hits[0].excerpt)).toEqual(['DATABASE_URL']);
});

test.each(['', '?!', '(*[\\', 'constructor', '__proto__', '🎉', '\ud800', 'z'.repeat(200)])(
  '%j finds nothing',
  async (query) => {
    expect(await search(query)).toMatchObject({ results: [], total: 0 });
  },
);

test('what is suggested for a query without results has some', async () => {
  expect((await search('xxxx yyyy certificate')).suggestions).toEqual(['certificate']);
  const { suggestions } = await search('xxxx');
  expect(suggestions).toHaveLength(3);
  for (const suggestion of suggestions) expect((await search(suggestion)).total).toBeGreaterThan(0);
});

test('what is suggested for one version is found in that version', async () => {
  const inVersion = (version, ...parts) => ({ ...page(...parts), docs: { area: 'docs', version } });
  const site = searchIn(
    filesOf([
      inVersion('1', 'a', 'Home', ''),
      inVersion('1', 'b', 'Queues', ''),
      inVersion('2', 'c', 'Widgets', ''),
    ]),
  );
  const { suggestions } = await site.engine.search({ query: 'xxxx', versions: { docs: '1' }, limit: 3 });
  expect(suggestions).toEqual(['Queues']);
});

test('results come in pages, and passages are the text as written', async () => {
  const { results, total } = await engine.search({ query: 'certificate', limit: 2, offset: 2 });
  expect([total, results.map(({ href }) => href)]).toEqual([3, ['/text/']]);
  const [passage] = await engine.passages({ query: 'Where is DATABASE_URL read?', limit: 3 });
  expect(passage).toMatchObject({
    href: '/variable/',
    text: 'Read DATABASE_URL at start-up, on version 1.20.',
  });
});

test('with enough hits a search stops early, on the same results and the same total', async () => {
  const whole = await search('certificate');
  const first = await engine.search({ query: 'certificate', limit: 10, enoughHits: 2 });
  expect(whole.results).toHaveLength(3);
  expect(first).toEqual({ total: 3, results: whole.results.slice(0, 2) });
});

test('a query reads a few files, and a tab that outlives a deployment moves to the new index', async () => {
  let published = files;
  let reads = 0;
  const open = createLocalSearch(reader(() => (reads++, published)));
  await open.search({ query: 'enviro', limit: 5 });
  expect([reads < 8, files.size > 120]).toEqual([true, true]);
  published = filesOf([page('new', 'Frameworks', 'Rewritten.')]);
  expect((await open.search({ query: 'frameworks', limit: 5 })).results).toMatchObject([{ href: '/new/' }]);
});

import { axeViolations } from '../support/axe.ts';
import { expect, filler, open, test, title } from '../support/browser.ts';
import { loopback } from '../support/loopback.ts';
import { config, createSite, serve } from '../support/site.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

let site, algolia, preview, records, status;

const passes = (record, filter) =>
  [filter].flat().some((one) => one.endsWith(`:${record[one.split(':')[0]]}`));

/** Answers a batch of queries as Algolia does, from the records that the build wrote. */
function respond({ body }, response) {
  if (status === 'dropped') return response.destroy();
  response.writeHead(status, { 'content-type': 'application/json' });
  if (status !== 200) return response.end(JSON.stringify({ message: 'Refused', status }));
  const results = body.requests.map(({ indexName, query, facetFilters = [], hitsPerPage, page = 0 }) => {
    const words = new RegExp(query.match(/\w{4,}/g)?.join('|') ?? '^$', 'gi');
    const marked = (text) => ({ value: text.replace(words, '<mark>$&</mark>') });
    const found = records.filter(
      (record) =>
        (record.content ?? record.hierarchy[record.type]).match(words) &&
        facetFilters.every((filter) => passes(record, filter)),
    );
    const hits = found.slice(page * hitsPerPage, (page + 1) * hitsPerPage).map((record) => ({
      ...record,
      _snippetResult: record.content ? { content: marked(record.content) } : {},
    }));
    return { index: indexName, query, hits, nbHits: found.length, page, hitsPerPage };
  });
  response.end(JSON.stringify({ results }));
}

test.beforeAll(async () => {
  algolia = await loopback(respond);
  site = createSite({
    'lectern.config.ts': config({
      url: 'https://docs.example',
      search: {
        appId: 'APP',
        apiKey: 'search-only',
        indexName: 'docs',
        serverUrl: algolia.url,
        writeRecords: true,
        placeholder: 'Search the manual',
        searchPagePath: 'find',
        externalUrlRegex: 'blog\\.example',
        replaceSearchResultPathname: { from: '^/old/', to: '/' },
        translations: { modal: { footer: { selectText: 'Choose' } } },
      },
    }),
    'docs/index.md': '# Home',
    'docs/backups.md': `# Backups\n\n${filler(30)}## Retention\n\nThe retention is thirty days.\n\n${filler(30)}`,
  });
  await site.buildCleanly();
  const written = JSON.parse(site.read('algolia-records.json'));
  const crawled = (content, more) => ({
    ...written.find(({ type }) => type === 'content'),
    objectID: content,
    content,
    ...more,
  });
  records = [
    ...written,
    crawled('Retention in German', { language: 'de' }),
    crawled('Retention in an old version', { docusaurus_tag: 'docs-default-1.0' }),
    crawled('A moved walrus', { url: 'https://docs.example/old/backups/?a=1' }),
    crawled('An outside walrus', { url: 'https://blog.example/walrus/' }),
    crawled(`A raw walrus ${MARKUP}`, {
      url: 'javascript:alert(1)',
      hierarchy: { lvl0: MARKUP, lvl1: MARKUP },
    }),
  ];
  preview = await serve('preview', site.root);
});
test.afterAll(() => {
  for (const server of [algolia, preview]) server?.stop();
  site?.remove();
});
test.beforeEach(() => void (status = 200));

const button = (page) => page.getByRole('button', { name: 'Search documentation' });

async function searchFor(page, query) {
  await open(page, preview.url);
  await button(page).click();
  // As one query, so that no answer to its first letters is still on its way.
  await page.keyboard.insertText(query);
}

test('DocSearch loads on intent, keeps to the language and version, and leads to a local heading', async ({
  page,
}) => {
  expect(site.has('search-index.json')).toBe(false);
  expect(site.read('index.html')).not.toMatch(/hostedProvider|modal-/);
  await searchFor(page, 'retention');
  await expect(page.getByPlaceholder('Search the manual')).toHaveValue('retention');
  await expect(page.getByRole('link', { name: 'See all 2 results' })).toHaveAttribute(
    'href',
    '/find/?q=retention',
  );
  await expect(page.getByRole('option')).toHaveCount(2);
  await expect(page.getByRole('dialog')).toContainText('Choose');
  const { url, body } = algolia.requests.at(-1);
  expect(url).toMatch(/^\/1\/indexes\/\*\/queries\?.*x-algolia-api-key=search-only/);
  expect(body.requests[0].facetFilters).toEqual([
    'language:en',
    ['docusaurus_tag:default', 'docusaurus_tag:docs-default-current'],
  ]);
  expect(await axeViolations(page, { within: '[role="dialog"]' })).toEqual([]);

  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${preview.url}backups/#retention`);
  await expect(page.getByRole('heading', { name: 'Retention' })).toBeInViewport();
  await page.keyboard.press('/');
  await expect(page.getByRole('dialog')).toContainText('Recent searches');
});

test('hits stay text, and their links become local unless they are external', async ({ page }) => {
  await searchFor(page, 'walrus');
  await expect(page.getByRole('option', { name: /^A raw/ })).toContainText(`A raw walrus ${MARKUP}`);
  await expect(page.getByRole('dialog').locator('img')).toHaveCount(0);
  await page.getByRole('option', { name: /^A moved/ }).click();
  await expect(page).toHaveURL(`${preview.url}backups/?a=1`);

  await open(page, `${preview.url}find/?q=walrus`);
  const links = page.getByRole('list', { name: 'Search results' }).getByRole('link');
  await expect(links).toHaveText(['Backups', 'Backups', MARKUP]);
  expect(await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')))).toEqual([
    '/backups/?a=1',
    'https://blog.example/walrus/',
    '/',
  ]);
});

for (const failure of [403, 500, 'dropped']) {
  test(`a failure (${failure}) is shown and can be retried`, async ({ page }) => {
    status = failure;
    await searchFor(page, 'thirty');
    await expect(page.getByRole('alert')).toContainText('Unable to fetch results');
    await expect(page.getByText('No results for')).toBeHidden();
    status = 200;
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(page.getByRole('option')).toContainText('thirty days');
    await page.keyboard.press('Escape');
    await expect(button(page)).toBeFocused();
  });
}

test('without an agent, Ask AI quotes the hosted index', async ({ page }) => {
  await open(page, preview.url);
  await page.getByRole('button', { name: 'Ask AI' }).click();
  await page.keyboard.type('Is it thirty?\n');
  await expect(page.getByRole('figure')).toContainText('The retention is thirty days.');
  await page.getByRole('link', { name: 'Backups › Retention' }).click();
  await expect(title(page)).toHaveText('Backups');
});

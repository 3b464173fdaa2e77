import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bookSite } from '../support/bookSite.ts';
import { siteOf } from '../support/cli.ts';
import { readPdf } from '../support/readPdf.ts';
import { config, createSite, lectern, PNG } from '../support/site.ts';

const bare = (text) => text.replace(/\s/g, '');

describe('the book of a whole site', () => {
  const site = createSite(bookSite);
  let result, sheets, bookmarks;
  const sheetWith = (text) => sheets.slice(2).find((sheet) => sheet.text.includes(bare(text)));
  const startOf = (title) =>
    sheets.slice(2).find(({ lines }) => lines.slice(0, -1).includes(bare(title))).number;

  beforeAll(async () => {
    result = await lectern(['pdf'], site.root);
    ({ sheets, bookmarks } = await readPdf(join(site.root, 'docs.pdf')));
  }, 180_000);
  afterAll(site.remove);

  test('is on A4, with a cover, and leaves no build behind', () => {
    expect(result.stdout).toContain(`Wrote docs.pdf: 6 pages of the site on ${sheets.length} sheets.`);
    expect(sheets[0]).toMatchObject({ width: 595, height: 842, links: ['https://acme.example/help/'] });
    expect(sheets[0].lines[0]).toBe('Acme"Help"');
    expect(site.has('')).toBe(false);
  });

  test('has contents with the true page numbers', () => {
    const titles = ['Home', 'Widgets', 'A long page', 'Part 9', 'Part 24', 'Wide things', 'List pets'];
    const expected = titles.map((title) => bare(title) + startOf(title));
    expect(sheets[1].lines.filter((line) => expected.includes(line))).toEqual(expected);
    expect(startOf('Part 24')).toBeGreaterThan(startOf('Part 9'));
  });

  test('has the title of the page and a number at the foot of each sheet', () => {
    for (const { lines, number } of sheets.slice(1))
      expect(lines.at(-1)).toMatch(new RegExp(`\\D${number}$`));
    expect(sheets[startOf('Part 9') - 1].lines.at(-1)).toBe(`Alongpage${startOf('Part 9')}`);
  });

  test('has bookmarks that nest as the sidebar and the headings do', () => {
    expect(bookmarks.map(({ title }) => title)).toEqual(['Contents', 'Home', 'Guides', 'Pets API']);
    const long = bookmarks[2].items[1];
    expect(long).toMatchObject({ title: 'A long page', sheet: startOf('A long page') });
    expect(long.items[23]).toEqual({ title: 'Part 24', sheet: startOf('Part 24'), items: [] });
  });

  test('keeps links in the book where it can, though two pages have the same anchor', () => {
    expect([...new Set(sheetWith('To its own setup').links)]).toEqual([
      startOf('Widgets'),
      sheetWith('The other setup.').number,
      startOf('A long page'),
      'https://acme.example/help/hidden/#top',
      'https://example.com/x',
    ]);
    expect(sheetWith('Secret page')).toBeUndefined();
  });

  test.each([
    ['every tab', ['First tab', 'Text of the first tab', 'Second tab', 'Text of the second tab']],
    ['folded sections', ['Folded text one', 'Folded text two']],
    ['diagrams', ['Kettle', 'Teapot', 'Flour', 'Bread']],
    ['all of an operation', ['import requests', 'await fetch', 'No such kennel', 'nickname string']],
    ['the ends of wide things', ['ENDOFLINE', 'LASTCOLUMN', 'value_of_column_12', 'ENDOFSUM']],
  ])('shows %s', (_, texts) => {
    expect(texts.filter((text) => !sheetWith(text))).toEqual([]);
  });

  test('draws diagrams and maths, and shows no controls', () => {
    expect(['flowchart', '\\frac', 'Copy page', 'Try it', 'On this page'].filter(sheetWith)).toEqual([]);
  });

  test('keeps text inside the margins, and no heading at the foot of a sheet', () => {
    for (const { rightEdge, width, lines } of sheets) {
      expect(rightEdge).toBeLessThan(width - 60);
      expect(lines.at(-2)).not.toMatch(/^Part\d+$/);
    }
  });

  test('warns of a picture that did not load, and prints its description', () => {
    expect(result.stdout).toContain(
      '1 warning\n/guides/long/ has a picture that did not load: /help/damaged.png',
    );
    expect(sheetWith('A lost picture')).toBeDefined();
  });
});

test("one category in a right-to-left locale, on Letter, takes another site's pictures and not its scripts", async () => {
  const asked = [];
  const other = createServer((request, response) => {
    asked.push(request.url);
    response.end(PNG);
  });
  await new Promise((resolve) => other.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => other.close());
  const origin = `http://127.0.0.1:${other.address().port}`;
  const site = siteOf({
    'lectern.config.ts': config({
      locales: [{ code: 'en' }, { code: 'he' }],
      head: [{ tag: 'script', attributes: { src: `${origin}/count.js` } }],
    }),
    'docs/guides/one.md': '# One',
    'i18n/he/docs/guides/one.md': `# שלום\n\n[Home](/) <kbd>K</kbd> <Kbd>K</Kbd> ![Far](${origin}/far.png)`,
  });
  const flags = ['--only', 'guides', '--locale', 'he', '--paper', 'letter', '--out', 'out/he.pdf'];
  const { stdout, stderr } = await lectern(['pdf', ...flags], site.root);
  expect(stdout, stderr).toContain('Links to pages outside the book became plain text (1)');
  const { sheets, bookmarks } = await readPdf(join(site.root, 'out/he.pdf'));
  expect(sheets.map(({ width, height }) => [width, height])).toEqual(Array(3).fill([612, 792]));
  expect(bookmarks.map(({ title }) => title)).toEqual(['תוכן העניינים', 'שלום']);
  expect(sheets[2].links).toEqual([]);
  expect(new Set(asked)).toEqual(new Set(['/far.png']));
}, 120_000);

test.each([
  [['--out', 'docs'], 'cannot be written (it is a folder)'],
  [['--out', 'docs/index.md'], 'its name must end in .pdf'],
  [['--locale', 'en', '--locale', 'fr'], 'A book has one locale'],
])('refuses %j', async (flags, message) => {
  const { root } = siteOf({});
  const { status, stderr } = await lectern(['pdf', ...flags], root);
  expect([status, existsSync(join(root, 'docs.pdf'))]).toEqual([1, false]);
  expect(stderr).toContain(message);
});

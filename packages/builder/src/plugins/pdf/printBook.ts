import { decodePath } from '@lectern/theme/model';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { escapeHtml, type CommandTools } from '../../toolkit.ts';
import { bookCss } from './bookCss.ts';
import type { Book } from './chooseBook.ts';
import { ChromiumPdf } from './ChromiumPdf.ts';
import type { BookSource } from './collect.ts';
import { chaptersOf, outlineOf, type Chapter, type FoundHeading, type OutlineItem } from './contents.ts';
import { CONTENTS_ID, contentsHtml, coverHtml } from './frontPages.ts';
import { addChapter } from './inPage/addChapter.ts';
import { fitToPaper } from './inPage/fitToPaper.ts';
import { linkChapters } from './inPage/linkChapters.ts';
import { PageReader, TIMEOUT_MS } from './PageReader.ts';
import { textArea, type PaperName } from './paper.ts';

/** The contents of a book with so few pages list their sections too. */
const FEW_CHAPTERS = 10;

export interface PrintJob {
  book: Book;
  source: BookSource;
  paper: PaperName;
  /** Where the build is served, and the folder with the locale's files. */
  origin: string;
  folder: string;
  progress: CommandTools['progress'];
}

export interface Printed {
  bytes: Buffer;
  sheets: number;
  chapters: number;
  warnings: string[];
}

/** Only pictures, fonts and styles may load from other sites, so that analytics do not count printing as a visit. */
async function openContext(browser: Browser, { paper, origin }: PrintJob): Promise<BrowserContext> {
  const context = await browser.newContext({
    viewport: textArea(paper),
    colorScheme: 'light',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await context.route(
    (url) => url.origin !== origin,
    (route) =>
      ['image', 'font', 'stylesheet'].includes(route.request().resourceType())
        ? route.continue()
        : route.abort(),
  );
  return context;
}

async function openBook(context: BrowserContext, job: PrintJob, chapters: Chapter[]): Promise<Page> {
  const { book, source, paper, origin } = job;
  const { lang, direction } = source.site.locale;
  const html = `<!doctype html><html lang="${escapeHtml(lang)}" dir="${direction}" data-theme="light"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'"><title>${escapeHtml(book.title)}</title>
<style data-book-styles>${bookCss({ paper, title: book.title, direction, chapters })}</style></head>
<body class="lectern-book">${coverHtml(book, source)}<nav id="${CONTENTS_ID}" class="lectern-book-contents"></nav></body></html>`;
  const tab = await context.newPage();
  // On the site's own origin, or its fonts would be refused.
  const url = `${origin}/lectern-book`;
  await tab.route(url, (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await tab.emulateMedia({ media: 'print' });
  await tab.goto(url, { waitUntil: 'domcontentloaded' });
  return tab;
}

/** The paths that lead to each chapter, those that redirect included. */
function chapterPaths(chapters: Chapter[], { site, redirects }: BookSource): [string, string][] {
  const bare = (url: string) => decodePath(url).replace(/\/$/, '');
  const ids = new Map(chapters.map(({ id, page }) => [bare(site.url(page.route)), id]));
  const moved = [...redirects].flatMap(([from, { to }]): [string, string][] => {
    const id = to && ids.get(bare(to));
    return id ? [[bare(site.url(from)), id]] : [];
  });
  return [...moved, ...ids];
}

const targetsOf = (outline: OutlineItem[]): string[] =>
  outline.flatMap(({ target, items }) => [target, ...targetsOf(items)]);

/** A first print shows where each chapter lands. The numbers have their room already, so adding them moves nothing. */
async function printNumbered(tab: Page, contents: OutlineItem[], { source, progress }: PrintJob) {
  async function print(pageOf: ChromiumPdf['pageOf'], tagged: boolean) {
    const html = contentsHtml(source.site.labels.bookContents, contents, pageOf);
    await tab.locator(`#${CONTENTS_ID}`).evaluate(async (list, content) => {
      list.innerHTML = content;
      list.getBoundingClientRect();
      await document.fonts.ready;
    }, html);
    return new ChromiumPdf(await tab.pdf({ preferCSSPageSize: true, printBackground: true, tagged }));
  }

  progress('Numbering the pages');
  let before = await print(() => undefined, false);
  progress('Printing');
  for (let tries = 1; ; tries++) {
    const { pageOf } = before;
    const pdf = await print(pageOf, true);
    // A picture that loaded late may still have moved the chapters.
    if (targetsOf(contents).every((id) => pdf.pageOf(id) === pageOf(id))) return pdf;
    if (tries === 3) throw new Error('The pages of the book change from one print to the next.');
    before = pdf;
  }
}

/** Puts a book's pages into one document, and prints that. */
export async function printBook(browser: Browser, job: PrintJob): Promise<Printed> {
  const { book, source, origin, progress } = job;
  const { site } = source;
  const chapters = chaptersOf(book.entries);
  const context = await openContext(browser, job);
  const tab = await openBook(context, job, chapters);
  const warnings: string[] = [];

  const reader = new PageReader(context, job.folder);
  const headings = new Map<string, FoundHeading[]>();
  for (const [index, { id, page, trail }] of chapters.entries()) {
    progress('Reading pages', index, chapters.length);
    const url = origin + site.url(page.route);
    const { html, isComplete } = await reader.read(page.route, url);
    const found = await tab.evaluate(addChapter, { id, url, html, trail: trail.join(' / ') });
    headings.set(id, found.headings);
    if (!isComplete) warnings.push(`${page.route} did not finish loading, so parts of it may be missing.`);
    for (const alert of found.alerts) warnings.push(`${page.route} shows an error: ${alert}`);
  }
  await reader.close();

  progress('Fitting the pages to the paper');
  const missing = await tab.evaluate(fitToPaper, TIMEOUT_MS);
  for (const { id, page } of [{ id: undefined, page: undefined }, ...chapters]) {
    const [first, ...others] = missing.filter(({ chapter }) => chapter === id);
    if (!first) continue;
    const src = first.src.replace(origin, '').slice(0, 200);
    const more = others.length > 0 ? ` (and ${others.length} more)` : '';
    warnings.push(`${page?.route ?? 'The cover'} has a picture that did not load: ${src}${more}`);
  }
  const bookmarks = [
    { label: site.labels.bookContents, target: CONTENTS_ID, items: [] },
    ...outlineOf(book.entries, chapters, (id) => headings.get(id) ?? []),
  ];
  const unlinked = await tab.evaluate(linkChapters, {
    chapters: chapterPaths(chapters, source),
    origin: site.origin,
    wanted: targetsOf(bookmarks),
  });
  if (unlinked > 0)
    warnings.push(
      `Links to pages outside the book became plain text (${unlinked}). Set "url" in the config to make them lead to the site.`,
    );

  const contents = outlineOf(book.entries, chapters, (id) =>
    chapters.length > FEW_CHAPTERS ? [] : (headings.get(id) ?? []).filter(({ level }) => level === 2),
  );
  const pdf = await printNumbered(tab, contents, job);
  return {
    bytes: pdf.withBookmarks(bookmarks, site.locale.direction),
    sheets: pdf.pageCount,
    chapters: chapters.length,
    warnings,
  };
}

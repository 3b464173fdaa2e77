import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { preview } from 'vite';
import * as inPage from './inPage.mjs';

/** The size that Vitest plays stories at. */
const DESKTOP = { width: 1200, height: 900 };
const PHONE = { width: 320, height: 640 };
const MAX_HEIGHT = 2400;
const MAX_TAKES = 6;

function storyFiles(folder, wanted) {
  const { entries } = JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8'));
  const files = new Map();
  for (const { type, id, importPath } of Object.values(entries))
    if (type === 'story' && wanted(id)) files.set(importPath, [...(files.get(importPath) ?? []), id]);
  return [...files.values()];
}

async function openFrame(context, origin) {
  const page = await context.newPage();
  await page.goto(`${origin}iframe.html`);
  await page.addStyleTag({ content: '* { caret-color: transparent !important }' });
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__);
  // A play function measures text, so the fonts have to be there before it starts.
  await page.evaluate(() => Promise.allSettled([...document.fonts].map((font) => font.load())));
  return { page, devTools: await context.newCDPSession(page) };
}

/** Takes pictures until one is as expected, or two in a row agree. */
async function photograph({ page, devTools }, mode, isExpected) {
  let previous;
  for (let take = 0; take < MAX_TAKES; take++) {
    await page.evaluate(inPage.settle, mode);
    const clip = await page.evaluate(inPage.contentBox);
    const { data } = await devTools.send('Page.captureScreenshot', { clip, optimizeForSpeed: true });
    const picture = Buffer.from(data, 'base64');
    if ((await isExpected(picture)) || previous?.equals(picture)) return picture;
    previous = picture;
  }
  throw new Error('it never stopped moving');
}

async function fitWindow(page, size) {
  await page.setViewportSize(size);
  // A story that scrolled is about what is in view.
  const height = await page.evaluate(() => (scrollY > 0 ? 0 : document.documentElement.scrollHeight));
  if (height > size.height) await page.setViewportSize({ ...size, height: Math.min(height, MAX_HEIGHT) });
}

async function captureStory(frame, id, isExpected) {
  const { page } = frame;
  const ownViewport = await page.evaluate(inPage.viewportOf, id);
  await page.setViewportSize(ownViewport ?? DESKTOP);
  const failure = await page.evaluate(inPage.playStory, id);
  if (failure) throw new Error(failure);

  const shots = [];
  const take = async (variant, mode) => {
    const name = `${id}.${variant}`;
    shots.push([name, await photograph(frame, mode, (picture) => isExpected(name, picture))]);
  };
  await fitWindow(page, ownViewport ?? DESKTOP);
  await take('light', 'light');
  await take('dark', 'dark');
  if (!ownViewport && (await page.evaluate(inPage.differsOnPhones))) {
    await fitWindow(page, PHONE);
    await take('phone', 'light');
  }
  return shots;
}

/** Photographs the stories of a static Storybook. Each is played once, then shown in each mode and width. */
export async function captureStories(browser, folder, wanted, isExpected = () => false) {
  const queue = storyFiles(folder, wanted);
  console.log(`Photographing ${queue.flat().length} stories`);
  const server = await preview({
    configFile: false,
    logLevel: 'silent',
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const [origin] = server.resolvedUrls.local;
  const shots = new Map();
  const failures = new Map();

  async function work() {
    const context = await browser.newContext({ viewport: DESKTOP, locale: 'en-GB', timezoneId: 'UTC' });
    await context.addInitScript(inPage.trackTimers);
    await context.addInitScript(inPage.hideScrollAnimations);
    // A fresh page for each file, so that no file's pictures depend on which ran before it.
    for (let ids; (ids = queue.shift());) {
      const frame = await openFrame(context, origin);
      for (const id of ids) {
        try {
          for (const [name, picture] of await captureStory(frame, id, isExpected)) shots.set(name, picture);
        } catch (error) {
          failures.set(id, stripVTControlCharacters(error.message).split('\n')[0]);
        }
      }
      await frame.page.close();
    }
    await context.close();
  }

  try {
    await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
  } finally {
    await server.close();
  }
  return { shots, failures };
}

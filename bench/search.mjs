#!/usr/bin/env node
// Measures local search on a generated site: node bench/search.mjs [pages] [--against <another built checkout>]
// It exits with 1 if a first query downloads too much, or a later keystroke is answered too slowly.
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { launchOptions } from '../scripts/browser.mjs';
import { here } from './paths.mjs';

const MAX_FIRST_QUERY_KB = 150;
const MAX_KEYSTROKE_MS = 50;

// In the corpus, each of the English words is on nearly every page, which is the worst case.
const QUERIES = [
  'deployment',
  'certifcate',
  'xontainer',
  'dacaba',
  'backup_restore',
  'rotate secret token',
  'how do I attach a volume to the worker before a release',
];

const builder = (path) => import(new URL(`../packages/builder/dist/node/${path}.js`, import.meta.url));
const run = (script, ...args) => execFileSync(process.execPath, [script, ...args]);

async function measureIndexing(root) {
  const [{ openConfig }, { loadSite }, { loadPage }] = await Promise.all(
    ['cli/openConfig', 'routes/loadSite', 'routes/loadPage'].map(builder),
  );
  const flags = { root, out: join(root, 'dist') };
  const config = await openConfig(flags);
  const site = await loadSite({ config, flags, locale: config.locales[0] });
  const pages = [];
  for (const route of site.routes.values()) pages.push(await loadPage(site, route));
  const search = config.plugins.find(({ name }) => name === 'search');
  const before = { time: performance.now(), memory: process.resourceUsage().maxRSS };
  const files = Object.entries(await search.onFinish({ pages }, site.plugins.host));
  const seconds = ((performance.now() - before.time) / 1000).toFixed(2);
  const added = Math.round((process.resourceUsage().maxRSS - before.memory) / 1024);
  const size = (files.reduce((sum, [, content]) => sum + content.length, 0) / 1e6).toFixed(1);
  console.log(
    `Indexing took ${seconds} s and added ${added} MB to peak memory: ${files.length} files, ${size} MB.`,
  );
}

/** The files that the server has sent since it was last asked. */
async function served(server) {
  server.send('');
  const [files] = await once(server, 'message');
  return files;
}

/** Opens the site in a new profile. `downloaded` gives the gzipped kB that have come since it was ready. */
async function visit(browser, { url, server }) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForSelector('html[data-hydrated]', { state: 'attached' });
  await page.waitForLoadState('networkidle');
  // Counted at the server: reading bodies out of the browser would slow the keys that are being timed.
  await served(server);
  const downloaded = async () =>
    (await served(server)).reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
  await page.keyboard.press('/');
  await page.getByRole('combobox').waitFor();
  return { page, downloaded };
}

/** Enters text, and gives the ms from the input event until the results are in the document. */
async function enter(page, text) {
  await page.evaluate(() => {
    window.answered = new Promise((answer) => {
      addEventListener(
        'input',
        ({ timeStamp }) => {
          const observer = new MutationObserver(() => {
            if (document.querySelector('[data-loading]')) return;
            observer.disconnect();
            answer(performance.now() - timeStamp);
          });
          observer.observe(document.body, { subtree: true, attributeFilter: ['data-loading'] });
        },
        { once: true, capture: true },
      );
    });
  });
  await page.keyboard.insertText(text);
  return page.evaluate(() => window.answered);
}

async function measureQuery(browser, site, query) {
  const whole = await visit(browser, site);
  await enter(whole.page, query);
  await whole.page.getByRole('option').first().waitFor();
  const first = await whole.downloaded();
  await whole.page.close();

  const typed = await visit(browser, site);
  const own = [];
  for (const key of query) own.push(await enter(typed.page, key));
  site.times.push(...own.slice(1));
  site.rows[query] = {
    'first query, kB': Math.round(first),
    'a query for every key, kB': Math.round(await typed.downloaded()),
    'slowest later key, ms': Math.round(Math.max(...own.slice(1))),
  };
  await typed.page.close();
}

/** Prints a site's figures, and tells whether they are within the budget. */
function report({ name, rows, times }) {
  console.log(name);
  console.table(rows);
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(times.length * share) - 1];
  console.log(
    `${times.length} later keys: median ${at(0.5).toFixed(0)} ms, 95th percentile ${at(0.95).toFixed(0)} ms, slowest ${at(1).toFixed(0)} ms.`,
  );
  return (
    at(0.95) <= MAX_KEYSTROKE_MS &&
    Object.values(rows).every((row) => row['first query, kB'] <= MAX_FIRST_QUERY_KB)
  );
}

async function publish(name, checkout, out) {
  run(resolve(checkout, 'packages/builder/bin/lectern.js'), 'build', root, '--out', out);
  const server = fork(here('counting-server.mjs'), [out]);
  const [url] = await once(server, 'message');
  return { name, server, url, rows: {}, times: [] };
}

const { values, positionals } = parseArgs({
  options: { against: { type: 'string' } },
  allowPositionals: true,
});
const root = mkdtempSync(join(tmpdir(), 'lectern-bench-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));
run(here('make-corpus.mjs'), join(root, 'docs'), positionals[0] ?? '2000', '--varied');
const sites = [await publish('This checkout', here('..'), join(root, 'dist'))];
if (values.against) sites.push(await publish(values.against, values.against, join(root, 'other')));
await measureIndexing(root);

const browser = await chromium.launch(launchOptions);
try {
  // By turns, so that a busy spell slows both alike.
  for (const query of QUERIES) for (const site of sites) await measureQuery(browser, site, query);
} finally {
  await browser.close();
}
const [isWithinBudget] = sites.map(report);
console.log(`The load average was ${loadavg()[0].toFixed(1)}. Times mean little on a busy machine.`);
if (!isWithinBudget)
  console.error(
    `Over budget: ${MAX_FIRST_QUERY_KB} kB for a first query, ${MAX_KEYSTROKE_MS} ms for 95% of later keys.`,
  );
process.exit(isWithinBudget ? 0 : 1);

import { performance } from 'node:perf_hooks';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { doneOrWaiting } from '../content/sitePlugins/waits.ts';
import type { LoadedPage } from '../model/page.ts';
import type { Highlight, Route, Site } from '../model/site.ts';
import { loadPage } from '../routes/loadPage.ts';

const WATCH_TIME = 500;
/** If the event loop is busy for less than this share of the time, a plugin is waiting and not just slow. */
const IDLE = 0.5;

async function staysIdle(isDone: Promise<boolean>): Promise<boolean> {
  for (;;) {
    const start = performance.eventLoopUtilization();
    if (await Promise.race([isDone, setTimeout(WATCH_TIME, false, { ref: false })])) return false;
    if (performance.eventLoopUtilization(start).utilization < IDLE) return true;
  }
}

/** The configs whose plugins have been given every page. */
const served = new WeakSet<object>();

/** Compiles one page. If a Markdown plugin waits for another page, all pages are compiled, once for each config. */
export async function loadAlone(site: Site, route: Route, highlight?: Highlight): Promise<LoadedPage> {
  const loading = loadPage(site, route, highlight);
  if ((await doneOrWaiting(loading)) || served.has(site.config)) return loading;
  const done = () => true;
  if (!(await staysIdle(loading.then(done, done)))) return loading;
  served.add(site.config);
  for (const other of site.routes.values()) {
    await setImmediate();
    if (other !== route) await doneOrWaiting(loadPage(site, other, (lines) => lines));
  }
  return loading;
}

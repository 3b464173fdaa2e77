import type { ServerResponse } from 'node:http';
import { setImmediate, setTimeout as pause } from 'node:timers/promises';
import { DEV_EVENTS_PATH } from '../../client/protocol.ts';
import { chosenLocales } from '../config/locales.ts';
import type { Config, Flags } from '../model/config.ts';
import { InputError } from '../model/problem.ts';
import { DevLocales } from './DevLocales.ts';
import { startPlugins } from './pluginHandlers.ts';
import { ProblemLog } from './ProblemLog.ts';
import type { SiteFiles } from './server.ts';
import { watchSite } from './watchSite.ts';

/** Saving a file often causes several events. They count as one change until there is a pause of this many ms. */
const DEBOUNCE_TIME = 15;
/** After an edit, the other pages are checked only after this many ms, so that the open page updates first. */
const CHECK_DELAY = 200;
/** An edit to a component shows at once. The config and plugins are reloaded after this many ms without edits. */
const CATCH_UP_DELAY = 1000;

/** A site served from its sources, which tells open pages of each edit. */
export async function liveFiles(
  flags: Flags,
  openConfig: (flags: Flags) => Promise<Config>,
): Promise<SiteFiles> {
  const dev = await DevLocales.open({ ...flags, dev: true }, openConfig);
  const listeners = new Set<ServerResponse>();
  let changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  /** The changed files that were bundled again, but that the config and plugins have not seen yet. */
  const shownEarly = new Set<string>();
  let catchUpTimer: NodeJS.Timeout | undefined;
  let checkingCode = Promise.resolve();
  const log = new ProblemLog(flags.root);
  const report = (error: unknown) =>
    error instanceof InputError ? log.add(error.problems) : console.error(error);

  let queue: Promise<unknown> = Promise.resolve();
  function enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  async function update() {
    const files = changed;
    changed = new Set();
    if (files.size === 0) return;
    if (!dev.updateCode(files)) return updateAll(files);
    announce();
    for (const file of files) shownEarly.add(file);
    clearTimeout(catchUpTimer);
    catchUpTimer = setTimeout(() => enqueue(() => updateAll(new Set())).catch(report), CATCH_UP_DELAY);
  }

  function announce() {
    for (const response of listeners) response.write(`data: ${dev.version}\n\n`);
  }

  async function updateAll(files: Set<string>) {
    const all = new Set([...shownEarly, ...files]);
    shownEarly.clear();
    clearTimeout(catchUpTimer);
    await dev.update(all);
    log.add(dev.problems);
    announce();
    checkPages(dev.version).catch(report);
  }

  /** Goes through the pages between requests, and stops at the next edit. */
  async function checkPages(version: string) {
    await pause(CHECK_DELAY);
    for (const checks of dev.checks) {
      while (dev.version === version && !checks.isDone) {
        log.add(await enqueue(() => checks.checkNext()));
        await setImmediate();
      }
      if (dev.version !== version) return;
      // This is not queued, because bundling takes too long for a request to wait for it.
      await (checkingCode = checkingCode.then(() => checks.checkCode()).catch(report));
    }
    if (dev.version === version)
      log.replace([...dev.problems, ...dev.checks.flatMap(({ problems }) => problems)]);
  }

  await watchSite(
    flags,
    () => dev.watched,
    (file) => {
      changed.add(file);
      clearTimeout(timer);
      timer = setTimeout(() => enqueue(update).catch(report), DEBOUNCE_TIME);
    },
  );
  log.add(dev.problems);

  function subscribe(response: ServerResponse) {
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .write(`retry: 500\ndata: ${dev.version}\n\n`);
    listeners.add(response);
    response.on('close', () => listeners.delete(response));
  }

  const files: SiteFiles = {
    base: () => dev.config.locales[0].base,
    trailingSlash: () => dev.config.locales[0].trailingSlash,
    find: (path) =>
      dev.locate(path).path === `/${DEV_EVENTS_PATH}` ? { handle: subscribe } : enqueue(() => dev.find(path)),
  };
  const start = (config: Config) => ({ config, intercept: startPlugins(config.plugins, config, files) });
  let started = start(dev.config);
  await started.intercept;
  return {
    ...files,
    start: chosenLocales(dev.config, flags)[0].base,
    async intercept(request, response) {
      if (started.config !== dev.config) started = start(dev.config);
      return (await started.intercept)(request, response);
    },
  };
}

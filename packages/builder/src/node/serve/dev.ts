import { statSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { watch } from 'chokidar';
import { DEV_EVENTS_PATH } from '../../client/protocol.ts';
import { isIgnoredFolder } from '../files/pageFiles.ts';
import { isInside } from '../files/paths.ts';
import type { Config, Flags } from '../model/config.ts';
import { formatProblems, messageOf } from '../model/problem.ts';
import { DevLocales } from './DevLocales.ts';
import { startPlugins } from './pluginHandlers.ts';
import type { SiteFiles } from './server.ts';

/** An editor's save is often several events. This long a pause, in ms, ends one. */
const SETTLE_TIME = 15;
/** The watcher drops a second change to a file within 50 ms, so each change is looked at again after that. */
const RECHECK_TIME = 120;

/** A site served from its sources, which tells open pages of each edit. */
export async function liveFiles(
  flags: Flags,
  openConfig: (flags: Flags) => Promise<Config>,
): Promise<SiteFiles> {
  const dev = await DevLocales.open({ ...flags, dev: true }, openConfig);
  const listeners = new Set<ServerResponse>();
  let changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let reported = '';

  let queue: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  function reportProblems() {
    const text = formatProblems(dev.problems, flags.root).join('\n');
    if (text && text !== reported) console.error(text);
    reported = text;
  }

  async function update() {
    const files = changed;
    changed = new Set();
    await dev.update(files);
    watcher.add(outsideFiles());
    reportProblems();
    for (const response of listeners) response.write(`data: ${dev.version}\n\n`);
  }

  function noteChange(file: string) {
    changed.add(file);
    clearTimeout(timer);
    timer = setTimeout(() => inTurn(update).catch(console.error), SETTLE_TIME);
  }

  const stampOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.ctimeMs;
  const folders = [flags.root, ...dev.config.locales[0].areas.map(({ folder }) => folder)];
  const outsideFiles = () =>
    [...dev.pluginFiles, ...dev.pluginFolders].filter((file) => !isInside(flags.root, file));
  const watcher = watch([...folders, ...outsideFiles()], {
    ignoreInitial: true,
    ignored: (path) =>
      !folders.includes(path) && (path.endsWith('~') || isIgnoredFolder(path, basename(path), flags.out)),
  });
  watcher.on('error', (error) => console.error(`Some files are not watched: ${messageOf(error)}`));
  watcher.on('all', (event, file) => {
    if (event === 'addDir' || event === 'unlinkDir') return;
    const stamp = stampOf(file);
    noteChange(file);
    setTimeout(() => stampOf(file) !== stamp && noteChange(file), RECHECK_TIME);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  reportProblems();

  function subscribe(response: ServerResponse) {
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .write(`retry: 500\ndata: ${dev.version}\n\n`);
    listeners.add(response);
    response.on('close', () => listeners.delete(response));
  }

  const files: SiteFiles = {
    base: () => dev.config.locales[0].base,
    find: (path) =>
      dev.locate(path).path === `/${DEV_EVENTS_PATH}` ? { handle: subscribe } : inTurn(() => dev.find(path)),
  };
  const start = (config: Config) => ({ config, intercept: startPlugins(config.plugins, config, files) });
  let started = start(dev.config);
  await started.intercept;
  return {
    ...files,
    async intercept(request, response) {
      if (started.config !== dev.config) started = start(dev.config);
      return (await started.intercept)(request, response);
    },
  };
}

import { basename, dirname } from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import { isIgnoredFolder } from '../files/pageFiles.ts';
import { isInside } from '../files/paths.ts';
import { statOf } from '../files/statOf.ts';
import type { Flags } from '../model/config.ts';
import { messageOf } from '../model/problem.ts';

/** The watcher drops a second change to a file within 50 ms, so each change is looked at again after that. */
const RECHECK_TIME = 120;
/** How often, in ms, to look whether a folder was removed, restored or replaced. The watcher loses track of those. */
const POLL_TIME = 250;

export interface WatchedPaths {
  /** These are watched whatever their names. */
  folders: string[];
  files: string[];
}

/** A new folder often gets the inode of one that was just removed. */
function identityOf(folder: string): string | undefined {
  const found = statOf(folder);
  return found && `${found.ino} ${found.birthtimeMs}`;
}

/** Calls `onChange` with each path of a site that changes. `paths` may give other ones from call to call. */
export async function watchSite(
  { root, out }: Flags,
  paths: () => WatchedPaths,
  onChange: (path: string) => void,
): Promise<void> {
  function start({ folders, files }: WatchedPaths): Promise<FSWatcher> {
    const watcher = watch([root, ...folders, ...files], {
      ignoreInitial: true,
      ignored: (path) =>
        path !== root &&
        !folders.includes(path) &&
        (path.endsWith('~') || isIgnoredFolder(path, basename(path), out)),
    });
    watcher.on('error', (error) => console.error(`Some files are not watched: ${messageOf(error)}`));
    watcher.on('all', (event, path) => {
      // A new `docs/` changes where pages come from. Other folders matter only by their files.
      if (event === 'addDir' || event === 'unlinkDir') return void (dirname(path) === root && onChange(path));
      const stamp = statOf(path)?.ctimeMs;
      onChange(path);
      setTimeout(() => statOf(path)?.ctimeMs !== stamp && onChange(path), RECHECK_TIME);
    });
    return new Promise((resolve) => watcher.once('ready', () => resolve(watcher)));
  }

  function snapshot() {
    const { folders, files } = paths();
    return {
      folders,
      files: files.filter((file) => !isInside(root, file)),
      identities: new Map(folders.map((folder) => [folder, identityOf(folder)])),
    };
  }

  let known = snapshot();
  let watcher = await start(known);

  async function poll() {
    const before = known;
    known = snapshot();
    const renewed = known.folders.filter(
      (folder) => known.identities.get(folder) !== before.identities.get(folder),
    );
    if (renewed.length > 0) {
      await watcher.close();
      watcher = await start(known);
      // This covers what changed while nothing was watched.
      renewed.forEach(onChange);
    } else watcher.add(known.files.filter((file) => !before.files.includes(file)));
    setTimeout(poll, POLL_TIME).unref();
  }
  setTimeout(poll, POLL_TIME).unref();
}

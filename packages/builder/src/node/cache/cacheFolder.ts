import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { contentHash } from '../files/hash.ts';
import { installStamp } from './installStamp.ts';

/** Marks a folder as a site's cache, and holds the path of that site. */
const OWNER_FILE = 'lectern-site.txt';
const MAX_UNUSED_DAYS = 30;

const remove = (path: string) => rmSync(path, { recursive: true, force: true });

/** Outside the site, which may be read-only and should need no line in `.gitignore`. */
function cacheHome(): string {
  const { LECTERN_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (LECTERN_CACHE_DIR) return resolve(LECTERN_CACHE_DIR);
  const usual = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), usual), 'lectern');
}

function isAbandoned(folder: string): boolean {
  const owner = join(folder, OWNER_FILE);
  if (!existsSync(owner)) return false;
  const unusedDays = (Date.now() - statSync(owner).mtimeMs) / 86_400_000;
  const site = readFileSync(owner, 'utf8');
  // The file is empty while another build is writing it.
  return unusedDays > MAX_UNUSED_DAYS || (site !== '' && !existsSync(site));
}

function removeAbandoned(home: string): void {
  for (const name of readdirSync(home)) {
    try {
      if (isAbandoned(join(home, name))) remove(join(home, name));
    } catch {
      // Another build has removed it, or it belongs to another user.
    }
  }
}

/**
 * The folder in which this install of Lectern keeps things from one build of a site to the next. Undefined where it
 * cannot be written: the build then goes without.
 */
export function openCacheFolder(root: string): string | undefined {
  try {
    const home = cacheHome();
    const ofSite = join(home, contentHash(root));
    const stamp = installStamp();
    mkdirSync(join(ofSite, stamp), { recursive: true, mode: 0o700 });
    writeFileSync(join(ofSite, OWNER_FILE), root);
    for (const name of readdirSync(ofSite))
      if (name !== stamp && name !== OWNER_FILE) remove(join(ofSite, name));
    removeAbandoned(home);
    return join(ofSite, stamp);
  } catch {
    return undefined;
  }
}

import { createStore, del, get, keys, set, type UseStore } from 'idb-keyval';
import { isLibraryFile, LIBRARY_FOLDER } from './fontLibrary.ts';
import type { Files } from './savedBrand.ts';

interface Shared {
  files: Files;
  /** Counts the times that files were added. */
  revision: number;
  events: EventTarget;
}

const SHARED = Symbol.for('lectern.brandFiles');

function outermostWindow(): Window {
  let outer: Window = window;
  try {
    while (outer.parent !== outer && outer.parent.origin === window.origin) outer = outer.parent;
  } catch {
    // The next window has another origin.
  }
  return outer;
}

/** The editor and all its previews share one memory, so files work even where the browser stores nothing. */
function shared(): Shared {
  const host: Window & { [SHARED]?: Shared } = outermostWindow();
  return (host[SHARED] ??= { files: new Map(), revision: 0, events: new EventTarget() });
}

let store: UseStore | undefined;
const database = () => (store ??= createStore('lectern-brand', 'files'));

export const filesRevision = () => shared().revision;

export function watchFiles(listener: () => void): () => void {
  const { events } = shared();
  events.addEventListener('change', listener);
  return () => events.removeEventListener('change', listener);
}

/** Keeps files for this visit, and for later ones if it can. It gives `false` where storage is full or blocked. */
export async function addFiles(files: Files): Promise<boolean> {
  const memory = shared();
  for (const [name, bytes] of files) memory.files.set(name, bytes);
  memory.revision++;
  memory.events.dispatchEvent(new Event('change'));
  try {
    await Promise.all([...files].map(([name, bytes]) => set(name, bytes, database())));
    return true;
  } catch {
    return false;
  }
}

/** Deletes the files of earlier visits, except these. */
export async function keepOnly(names: string[]): Promise<void> {
  try {
    const stored = await keys<string>(database());
    const unused = stored.filter((name) => !names.includes(name) && !shared().files.has(name));
    await Promise.all(unused.map((name) => del(name, database())));
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}

async function fetchFromLibrary(name: string): Promise<Uint8Array | undefined> {
  const response = await fetch(`./${LIBRARY_FOLDER}/${name}`);
  return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
}

/** A file's content, if this browser has it. */
export async function findFile(name: string): Promise<Uint8Array | undefined> {
  const { files } = shared();
  try {
    const bytes =
      files.get(name) ??
      (await (isLibraryFile(name) ? fetchFromLibrary(name) : get<Uint8Array>(name, database())));
    if (!bytes) return undefined;
    files.set(name, bytes);
    // A copy, since bytes from another window fail the `instanceof` checks of this one.
    return new Uint8Array(bytes);
  } catch {
    return undefined;
  }
}

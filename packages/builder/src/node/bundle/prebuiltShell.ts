import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { contentHash } from '../files/hash.ts';
import { isFile } from '../files/paths.ts';
import type { PageModule } from '../model/page.ts';
import type { Site } from '../model/site.ts';
import type { BrowserBundle } from './browserBundle.ts';
import { entryOf, SHELL_ENTRY, shellSource } from './shellSource.ts';

// Most sites bring no code of their own. The package ships their shell ready made, and they never start the bundler.

/** Stands for the base path in the shell's files. */
export const ANY_BASE = '/__lectern_base__/';

const PACKAGE = fileURLToPath(new URL('../../..', import.meta.url));
const FOLDER = join(PACKAGE, 'dist/shell');
const TEXT_FILE = /\.(js|css)$/;

const require = createRequire(import.meta.url);

type Manifest = Pick<BrowserBundle, 'entries'> & { files: string[] };

/** A ready-made shell fits a site if the shell's source and the versions of the theme and React are the same. */
function manifestFile(site: Site): string {
  const versions = ['@lectern/theme', 'react-dom'].map((name) => require(`${name}/package.json`).version);
  const source = shellSource(site)
    .replaceAll(JSON.stringify(PACKAGE).slice(1, -1), '')
    .replaceAll('\\\\', '/');
  return join(FOLDER, `${contentHash(source + versions.join())}.json`);
}

export function savePrebuiltShell(site: Site, { files, entries, inputs }: BrowserBundle): void {
  // The package's build reads this list for the licence notices, and then removes it.
  appendFileSync(join(PACKAGE, 'dist/.bundled'), `${[...inputs].join('\n')}\n`);
  for (const [path, content] of files) {
    mkdirSync(dirname(join(FOLDER, path)), { recursive: true });
    writeFileSync(join(FOLDER, path), content);
  }
  writeFileSync(manifestFile(site), JSON.stringify({ entries, files: [...files.keys()] } satisfies Manifest));
}

/** The files that only the other extras need. */
function unusedFiles(entries: Manifest['entries'], extras: PageModule[]): Set<string> {
  const used = new Set([SHELL_ENTRY, ...extras.map(({ id }) => entryOf(id))]);
  const all = Object.entries(entries);
  const unused = new Set(all.flatMap(([, { script, styles }]) => [script, ...styles]));
  for (const [name, { script, imports, styles }] of all)
    if (used.has(name)) for (const url of [script, ...imports, ...styles]) unused.delete(url);
  return unused;
}

/** The shell, with the modules of these extras. */
export function findPrebuiltShell(site: Site, extras: PageModule[]): BrowserBundle | undefined {
  const file = manifestFile(site);
  // The base goes into scripts and styles unescaped.
  if (!isFile(file) || !/^[\w/%.~-]+$/.test(site.locale.base)) return undefined;
  const readRebased = (path: string) => readFileSync(path, 'utf8').replaceAll(ANY_BASE, site.locale.base);
  const { entries, files }: Manifest = JSON.parse(readRebased(file));
  const read = (path: string) =>
    TEXT_FILE.test(path) ? readRebased(join(FOLDER, path)) : readFileSync(join(FOLDER, path));
  const unused = unusedFiles(entries, extras);
  const needed = files.filter((path) => !unused.has(site.locale.base + path));
  return { entries, files: new Map(needed.map((path) => [path, read(path)])), inputs: new Set() };
}

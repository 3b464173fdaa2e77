import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ContentModule } from '@lectern/theme';
import type { PageModule } from '../content/compile/pageModule.ts';
import { InputError, messageOf, type Problem } from '../problems/problem.ts';
import type { Site } from '../routes/loadSite.ts';
import { entryOf, runBundler, SHELL_ENTRY, type BundledFile } from './runBundler.ts';

/** The URLs that one entry needs. */
export interface EntryFiles {
  script: string;
  /** What the script imports, at any depth. */
  imports: string[];
  styles: string[];
}

export interface Bundle {
  /** By path below the output folder. */
  files: Map<string, string | Uint8Array>;
  shell: EntryFiles;
  /** The font that nearly all text is set in. */
  mainFont?: string;
  modules: Map<string, EntryFiles & { exports: ContentModule }>;
  /** The files on disk that went into it. */
  inputs: Set<string>;
}

const contentOf = (file: BundledFile) => (file.type === 'chunk' ? file.code : file.source);

/** Only the shell and the code that pages really import go through the bundler. */
export async function bundle(site: Site, pageModules: PageModule[], problems: Problem[]): Promise<Bundle> {
  const { base } = site.config;
  const modules = pageModules.toSorted((a, b) => a.id.localeCompare(b.id));
  const own: Problem[] = [];
  const output = await runBundler(site, modules, 'browser', own);
  if (own.some(({ kind }) => kind === undefined)) throw new InputError(own);
  problems.push(...own);
  const chunks = new Map(output.flatMap((file) => (file.type === 'chunk' ? [[file.fileName, file]] : [])));

  function filesOf(name: string): EntryFiles {
    const script = [...chunks.values()].find((chunk) => chunk.isEntry && chunk.name === name)?.fileName ?? '';
    const reached = new Set([script]);
    for (const file of reached) for (const imported of chunks.get(file)?.imports ?? []) reached.add(imported);
    const styles = [...reached]
      .reverse()
      .flatMap((file) => [...(chunks.get(file)?.viteMetadata?.importedCss ?? [])]);
    const url = (file: string) => base + file;
    return { script: url(script), imports: [...reached].slice(1).map(url), styles: styles.map(url) };
  }

  const exports = await runOnServer(site, modules);
  const font = output.find(({ fileName }) => fileName.includes('inter-latin-opsz-normal'));
  return {
    files: new Map(output.map((file) => [file.fileName, contentOf(file)])),
    shell: filesOf(SHELL_ENTRY),
    mainFont: font && base + font.fileName,
    modules: new Map([...exports].map(([id, module]) => [id, { ...filesOf(entryOf(id)), exports: module }])),
    inputs: new Set(
      [...chunks.values()].flatMap(({ moduleIds }) => moduleIds.filter((id) => isAbsolute(id))),
    ),
  };
}

/** Loads the pages' modules into this process, to render with. */
async function runOnServer(site: Site, modules: PageModule[]): Promise<Map<string, ContentModule>> {
  const loaded = new Map<string, ContentModule>();
  if (modules.length === 0) return loaded;
  const output = await runBundler(site, modules, 'server', []);
  const folder = mkdtempSync(join(tmpdir(), 'lectern-'));
  const problems: Problem[] = [];
  try {
    for (const file of output) {
      mkdirSync(dirname(join(folder, file.fileName)), { recursive: true });
      writeFileSync(join(folder, file.fileName), contentOf(file));
    }
    for (const { id, place, files } of modules) {
      try {
        loaded.set(id, await import(pathToFileURL(join(folder, `${entryOf(id)}.mjs`)).href));
      } catch (error) {
        const { file, line } = files[0] ?? place;
        problems.push({
          file,
          line,
          message: `This page's code failed as it loaded: ${explainFailure(error)}`,
        });
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  if (problems.length > 0) throw new InputError(problems);
  return loaded;
}

export function explainFailure(error: unknown): string {
  const reason = messageOf(error).split('\n')[0]?.replace(/\.?$/, '.') ?? '';
  const usesBrowser = /^(window|document|navigator|localStorage|self) is not defined/.test(reason);
  return usesBrowser
    ? `${reason} Pages are first rendered in Node, so use the browser only inside useEffect or a handler.`
    : reason;
}

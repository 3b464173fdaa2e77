import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ContentModule, SiteTheme } from '@lectern/theme';
import type { PageModule } from '../content/compile/pageModule.ts';
import { InputError, type Place, type Problem } from '../problems/problem.ts';
import type { Site } from '../routes/loadSite.ts';
import { checkTheme } from './checkTheme.ts';
import { explainFailure } from './explainFailure.ts';
import { entryOf, runBundler, SHELL_ENTRY, THEME_ENTRY, type BundledFile } from './runBundler.ts';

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
  theme: SiteTheme;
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

  const { exports, theme } = await runOnServer(site, modules);
  checkTheme(site, theme);
  const font = output.find(({ fileName }) => fileName.includes('inter-latin-opsz-normal'));
  return {
    files: new Map(output.map((file) => [file.fileName, contentOf(file)])),
    shell: filesOf(SHELL_ENTRY),
    mainFont: font && base + font.fileName,
    modules: new Map([...exports].map(([id, module]) => [id, { ...filesOf(entryOf(id)), exports: module }])),
    theme,
    inputs: new Set(
      [...chunks.values()].flatMap(({ moduleIds }) => moduleIds.filter((id) => isAbsolute(id))),
    ),
  };
}

/** Loads the pages' modules and the site's theme module into this process, to render with. */
async function runOnServer(site: Site, modules: PageModule[]) {
  const themeFile = site.config.theme;
  const exports = new Map<string, ContentModule>();
  let theme: SiteTheme = {};
  if (modules.length === 0 && !themeFile) return { exports, theme };
  const output = await runBundler(site, modules, 'server', []);
  const folder = mkdtempSync(join(tmpdir(), 'lectern-'));
  const problems: Problem[] = [];

  async function load(entry: string, subject: string, { file, line }: Place) {
    try {
      return await import(pathToFileURL(join(folder, `${entry}.mjs`)).href);
    } catch (error) {
      problems.push({ file, line, message: `${subject} failed as it loaded: ${explainFailure(error)}` });
    }
  }

  try {
    for (const file of output) {
      mkdirSync(dirname(join(folder, file.fileName)), { recursive: true });
      writeFileSync(join(folder, file.fileName), contentOf(file));
    }
    if (themeFile)
      theme = (await load(THEME_ENTRY, 'The theme module', { file: themeFile, line: 1 }))?.default;
    for (const { id, place, files } of modules)
      exports.set(id, await load(entryOf(id), "This page's code", files[0] ?? place));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  if (problems.length > 0) throw new InputError(problems);
  return { exports, theme };
}

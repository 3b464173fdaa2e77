import { isAbsolute } from 'node:path';
import type { BundledFile } from './runBundler.ts';
import { SHELL_ENTRY } from './shellSource.ts';

/** The URLs that one entry needs. */
export interface EntryFiles {
  script: string;
  /** What the script imports, at any depth. */
  imports: string[];
  styles: string[];
}

export interface BrowserBundle {
  /** By path below the output folder. */
  files: Map<string, string | Uint8Array>;
  entries: Record<string, EntryFiles>;
  /** The files on disk that went into it. */
  inputs: Set<string>;
}

/** Has Chromium compile a script as it downloads, and not on the main thread as each function is first called. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

export const contentOf = (file: BundledFile) => (file.type === 'chunk' ? file.code : file.source);

export function describeBundle(output: BundledFile[], base: string): BrowserBundle {
  const chunks = new Map(output.flatMap((file) => (file.type === 'chunk' ? [[file.fileName, file]] : [])));
  const url = (file: string) => base + file;

  function filesOf(script: string): EntryFiles {
    const reached = new Set([script]);
    for (const file of reached)
      for (const imported of chunks.get(file)?.imports ?? []) if (chunks.has(imported)) reached.add(imported);
    const styles = [...reached]
      .reverse()
      .flatMap((file) => [...(chunks.get(file)?.viteMetadata?.importedCss ?? [])]);
    return { script: url(script), imports: [...reached].slice(1).map(url), styles: styles.map(url) };
  }

  const all = [...chunks.values()];
  const entries = Object.fromEntries(
    all.filter(({ isEntry }) => isEntry).map(({ name, fileName }) => [name, filesOf(fileName)]),
  );
  const files = new Map(output.map((file) => [file.fileName, contentOf(file)]));
  const shell = entries[SHELL_ENTRY];
  for (const { fileName, code } of all)
    if (shell?.script === url(fileName) || shell?.imports.includes(url(fileName)))
      files.set(fileName, COMPILE_HINT + code);
  return {
    files,
    entries,
    inputs: new Set(all.flatMap(({ moduleIds }) => moduleIds.filter((id) => isAbsolute(id)))),
  };
}

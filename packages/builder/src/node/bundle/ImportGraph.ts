import type { Plugin } from 'vite';
import type { Fault } from './BundleError.ts';
import { PAGE_PREFIX, SHELL_ID } from './sitePlugin.ts';

/** Which modules import which in a run of the bundler. It is known only if every file could be read. */
export class ImportGraph {
  private readonly importers = new Map<string, string[]>();

  get isKnown(): boolean {
    return this.importers.size > 0;
  }

  get plugin(): Plugin {
    const { importers } = this;
    return {
      name: 'lectern:graph',
      buildEnd(error) {
        for (const id of error ? [] : this.getModuleIds()) {
          const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(id) ?? {};
          for (const imported of [...importedIds, ...dynamicallyImportedIds]) {
            if (!importers.has(imported)) importers.set(imported, []);
            importers.get(imported)?.push(id);
          }
        }
      },
    };
  }

  /** Which pages' modules import a module, at any depth, and whether the shell does. */
  usersOf(id: string): Pick<Fault, 'modules' | 'isInShell'> {
    const shell = `\0${SHELL_ID}`;
    const reached = new Set([id]);
    for (const one of reached)
      if (one !== shell) for (const importer of this.importers.get(one) ?? []) reached.add(importer);
    const pages = [...reached].filter((one) => one.startsWith(`\0${PAGE_PREFIX}`));
    return { modules: pages.map((one) => one.slice(PAGE_PREFIX.length + 1)), isInShell: reached.has(shell) };
  }
}

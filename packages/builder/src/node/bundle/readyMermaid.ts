import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import { contentHash } from '../files/hash.ts';

const FOLDER = fileURLToPath(new URL('../../vendor/mermaid/', import.meta.url));
const ENTRY = 'mermaid.js';

/** Mermaid comes with the package, bundled and minified. Its files are copied, which saves seconds in each build. */
export function readyMermaid(base: string, forServer: boolean): Plugin {
  let destination: string | undefined;
  return {
    name: 'lectern:ready-mermaid',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(\.\.\/)+vendor\/mermaid\/mermaid\.js$/ },
      handler(specifier, importer) {
        if (!importer || join(dirname(importer), specifier) !== FOLDER + ENTRY) return null;
        // Diagrams are drawn in the browser alone.
        if (forServer) return { id: pathToFileURL(FOLDER + ENTRY).href, external: true };
        // The entry names the other files by their hashes, so its own hash covers them all.
        destination ??= `assets/mermaid-${contentHash(readFileSync(FOLDER + ENTRY))}/`;
        return { id: base + destination + ENTRY, external: 'absolute' };
      },
    },
    generateBundle() {
      if (!destination) return;
      for (const name of readdirSync(FOLDER))
        this.emitFile({ type: 'asset', fileName: destination + name, source: readFileSync(FOLDER + name) });
    },
  };
}

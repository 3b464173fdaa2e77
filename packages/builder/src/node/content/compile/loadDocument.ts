import type { Root } from 'hast';
import type { Config } from '../../config/loadConfig.ts';
import { contentHash } from '../../files/hash.ts';
import { isFile, relativePath } from '../../files/paths.ts';
import { InputError, type Problem } from '../../model/problem.ts';
import { suggestSibling } from '../../files/suggestSibling.ts';
import { parsePage } from '../parse/parsePage.ts';
import { readSource, type Source } from '../readSource.ts';
import { runSitePlugins } from '../sitePlugins.ts';
import type { VariableTable } from '../variables.ts';
import { readDeclarations, type Declarations } from './imports.ts';
import { toHast } from './toHast.ts';

const MAX_PARTIAL_DEPTH = 16;

/** A parsed page or partial, with the partials that it imports. */
export interface Document {
  source: Source;
  tree: Root;
  declarations: Declarations;
  partials: Map<string, Document>;
}

export function loadDocument(
  page: Source,
  config: Config,
  variables: VariableTable,
  problems: Problem[],
): Promise<Document> {
  const { root } = config;
  const loaded = new Map<string, Document>();

  async function load(source: Source, importers: string[]): Promise<Document> {
    const footnotePrefix =
      importers.length === 0 ? 'user-content-' : `${contentHash(relativePath(root, source.file))}-`;
    const markdown = await parsePage(source, variables, config.markdown, problems);
    const tree = await runSitePlugins(
      config.markdown.rehypePlugins,
      await toHast(markdown, source, footnotePrefix),
      source,
    );
    const declarations = readDeclarations(tree, source.file, config);
    const chain = [...importers, source.file];
    const partials = new Map<string, Document>();

    for (const [name, { path, written, file, line }] of declarations.partials) {
      const refuse = (message: string) => new InputError({ file, line, message });
      if (chain.includes(path)) {
        const loop = [...chain.slice(chain.indexOf(path)), path].map((step) => relativePath(root, step));
        throw refuse(`These imports go round in a loop: ${loop.join(' → ')}. Remove one of them.`);
      }
      if (chain.length > MAX_PARTIAL_DEPTH)
        throw refuse(`Partials are nested more than ${MAX_PARTIAL_DEPTH} deep. Flatten them.`);
      if (!isFile(path)) throw refuse(`"${written}" does not exist. ${suggestSibling(written, path)}`);
      const partial = loaded.get(path) ?? (await load(readSource(path, variables), chain));
      loaded.set(path, partial);
      partials.set(name, partial);
    }
    return { source, tree, declarations, partials };
  }
  return load(page, []);
}

import type { Root } from 'hast';
import { contentHash } from '../../files/hash.ts';
import { isFile, relativePath } from '../../files/paths.ts';
import { suggestSibling } from '../../files/suggestSibling.ts';
import type { PageLinks } from '../../links/linker.ts';
import type { CompileOptions } from '../../model/pluginContent.ts';
import { InputError, type Problem } from '../../model/problem.ts';
import type { Site } from '../../model/site.ts';
import { parsePage } from '../parse/parsePage.ts';
import { readSource, type Source } from '../readSource.ts';
import { SitePlugins } from '../sitePlugins/SitePlugins.ts';
import { readDeclarations, type Declarations } from './imports.ts';
import { runCompileHooks, runSourceHooks } from './pluginHooks.ts';
import { toHast } from './toHast.ts';

const MAX_PARTIAL_DEPTH = 16;

/** A parsed page or partial, with the partials that it imports. */
export interface Document {
  source: Source;
  tree: Root;
  declarations: Declarations;
  partials: Map<string, Document>;
  /** False where an import is faulty. The page is then compiled to find its other faults, but is not shown. */
  isComplete: boolean;
}

export type ParseSettings = Pick<CompileOptions, 'transform' | 'markdown'>;

export function loadDocument(
  page: Source,
  { site, links, problems }: { site: Site; links: PageLinks; problems: Problem[] },
  { transform, markdown: settings = site.config.markdown }: ParseSettings,
): Promise<Document> {
  const { variables } = site;
  const { root } = site.config;
  const loaded = new Map<string, Document>();

  async function load(read: Source, importers: string[]): Promise<Document> {
    const source = await runSourceHooks(read, site, problems);
    const footnotePrefix =
      importers.length === 0 ? 'user-content-' : `${contentHash(relativePath(root, source.file))}-`;
    const plugins = new SitePlugins(source, root, (path) => links.pageOfFile(path, source.file));
    const markdown = await parsePage(source, variables, settings, problems, (parsed) =>
      plugins.run(settings.remarkPlugins, parsed),
    );
    await runCompileHooks(markdown, source, site, problems);
    if (importers.length === 0) transform?.(markdown);
    const tree = await plugins.run(settings.rehypePlugins, await toHast(markdown, source, footnotePrefix));
    const declarations = readDeclarations(tree, source.file, site, problems);
    const chain = [...importers, source.file];
    const partials = new Map<string, Document>();

    for (const [name, { path, written, file, line }] of declarations.partials) {
      const refuse = (message: string) => new InputError({ file, line, message });
      if (chain.includes(path)) {
        const loop = [...chain.slice(chain.indexOf(path)), path].map((step) => relativePath(root, step));
        throw refuse(`These imports form a loop: ${loop.join(' → ')}. Remove one of them.`);
      }
      if (chain.length > MAX_PARTIAL_DEPTH)
        throw refuse(`Partials are nested more than ${MAX_PARTIAL_DEPTH} levels deep. Use fewer levels.`);
      if (!isFile(path)) {
        problems.push({
          file,
          line,
          message: `"${written}" does not exist. ${suggestSibling(written, path)}`,
        });
        declarations.partials.delete(name);
        declarations.missing.add(name);
        continue;
      }
      const partial = loaded.get(path) ?? (await load(readSource(path, variables), chain));
      loaded.set(path, partial);
      partials.set(name, partial);
    }
    const isComplete =
      declarations.missing.size === 0 && [...partials.values()].every((other) => other.isComplete);
    return { source, tree, declarations, partials, isComplete };
  }
  return load(page, []);
}

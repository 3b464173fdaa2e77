import type { Pluggable } from 'unified';
import type { Node } from 'unist';
import { InputError, messageOf } from '../model/problem.ts';
import type { Source } from './readSource.ts';

/** Runs a site's remark or rehype plugins. They get the parsed tree, so they can change it but cannot add syntax. */
export async function runSitePlugins<Tree extends Node>(
  plugins: Pluggable[],
  tree: Tree,
  source: Source,
): Promise<Tree> {
  if (plugins.length === 0) return tree;
  const [{ unified }, { VFile }] = await Promise.all([import('unified'), import('vfile')]);
  const file = new VFile({
    path: source.file,
    value: source.body,
    data: { frontMatter: source.rawFrontMatter },
  });
  try {
    return Object.assign(tree, await unified().use(plugins).run(tree, file));
  } catch (error) {
    const line = error instanceof Error && 'line' in error ? Number(error.line) || 1 : 1;
    throw new InputError({
      file: source.file,
      line,
      message: `One of the site's Markdown plugins failed on this page: ${messageOf(error)}`,
    });
  }
}

import type { Pluggable, Processor } from 'unified';
import type { Parent } from 'unist';
import type { VFile } from 'vfile';
import type { LinkedPage } from '../../model/page.ts';
import { InputError, messageOf } from '../../model/problem.ts';
import { parseText } from '../parse/parseText.ts';
import type { Source } from '../readSource.ts';
import { addLazyEstrees } from './estrees.ts';
import { repairTree } from './repairTree.ts';
import { reportIfWaiting } from './waits.ts';

type FindPage = (path: string) => LinkedPage | undefined;

declare module 'vfile' {
  interface DataMap {
    findPage: FindPage;
  }
}

const processors = new WeakMap<Pluggable[], Processor>();

/** A plugin is set up once for all pages, since that may be slow. */
async function processorFor(plugins: Pluggable[]): Promise<Processor> {
  const { unified } = await import('unified');
  const processor = processors.get(plugins) ?? unified().use(plugins);
  processors.set(plugins, processor);
  processor.parser ??= (text) => {
    const result = parseText({ text, format: 'detect', inlineMath: false });
    if ('tree' in result) return result.tree;
    throw new Error('error' in result ? result.error.message : 'The text is nested too deeply.');
  };
  return processor;
}

/** Runs a site's remark and rehype plugins on one file. They get the parsed tree, so they cannot add syntax. */
export class SitePlugins {
  private readonly source: Source;
  private readonly root: string;
  private readonly findPage: FindPage;
  /** Remark and rehype plugins get the same file object, so they can pass data to each other in it. */
  private file?: VFile;

  constructor(source: Source, root: string, findPage: FindPage) {
    this.source = source;
    this.root = root;
    this.findPage = findPage;
  }

  async run<Tree extends Parent>(plugins: Pluggable[] = [], tree: Tree): Promise<Tree> {
    if (plugins.length === 0) return tree;
    const { source, root, findPage } = this;
    const [processor, { VFile }] = await Promise.all([processorFor(plugins), import('vfile')]);
    this.file ??= new VFile({
      cwd: root,
      path: source.file,
      value: source.body,
      data: { frontMatter: source.rawFrontMatter, findPage },
    });
    addLazyEstrees(tree);
    try {
      return { ...tree, children: repairTree(await reportIfWaiting(processor.run(tree, this.file))) };
    } catch (error) {
      const line = error instanceof Error && 'line' in error ? Number(error.line) || 1 : 1;
      throw new InputError({
        file: source.file,
        line,
        message: `One of the site's Markdown plugins failed on this page: ${messageOf(error)}`,
      });
    }
  }
}

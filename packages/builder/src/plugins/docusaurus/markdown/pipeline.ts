import type { Root as HastRoot } from 'hast';
import type { Root } from 'mdast';
import { unified, type Pluggable, type Plugin, type Processor } from 'unified';
import type { VFile } from 'vfile';
import { enterSiteFolder } from '../config/inSiteFolder.ts';
import { fromCodeElements, toCodeElements } from './codeElements.ts';
import { addFrontMatter, DocusaurusTree } from './DocusaurusTree.ts';
import { addHeadingIds, type AnchorRules } from './headingIds.ts';

/** The Markdown plugins of one docs area, blog or folder of pages. */
export interface PluginLists {
  early: Pluggable[];
  late: Pluggable[];
  rehype: Pluggable[];
}

export type ListsFor = (file: string) => PluginLists | undefined;

/** Gives a function that runs a list of plugins, each of which is set up once. */
function runnerIn({ parser }: Processor) {
  const processors = new Map<Pluggable[], Processor>();
  return async <Tree extends Root | HastRoot>(plugins: Pluggable[], tree: Tree, file: VFile) => {
    if (plugins.length === 0) return tree;
    const processor = processors.get(plugins) ?? Object.assign(unified().use(plugins), { parser });
    processors.set(plugins, processor);
    const leave = enterSiteFolder(file.cwd);
    return Object.assign(tree, await processor.run(tree, file).finally(leave));
  };
}

/** Runs a site's remark plugins before and after the steps that Docusaurus takes itself. */
export const remarkPipeline = (listsFor: ListsFor, anchors: AnchorRules): Plugin<[], Root> =>
  function () {
    const run = runnerIn(this);
    return async (tree, file) => {
      const { early = [], late = [] } = listsFor(file.path) ?? {};
      if (early.length + late.length === 0) return addHeadingIds(tree, anchors);
      file.data.compilerName = 'client';
      addFrontMatter(tree, file);
      await run(early, tree, file);
      addHeadingIds(tree, anchors);
      const shaped = new DocusaurusTree(tree, file);
      return shaped.restore(await run(late, tree, file));
    };
  };

export const rehypePipeline = (listsFor: ListsFor): Plugin<[], HastRoot> =>
  function () {
    const run = runnerIn(this);
    return async (tree, file) => {
      const { rehype = [] } = listsFor(file.path) ?? {};
      if (rehype.length === 0) return;
      toCodeElements(tree);
      fromCodeElements(await run(rehype, tree, file));
    };
  };

import { dirname } from 'node:path';
import type { ContentNode, Place } from '@lectern/theme/model';
import { contentHash } from '../../files/hash.ts';
import { BUILT_INS } from '../../model/builtIns.ts';
import { EXTRAS } from '../../model/extras.ts';
import type { PageModule } from '../../model/page.ts';
import { isElement } from '../../model/tree.ts';

function tagsIn(nodes: ContentNode[] = []): string[] {
  return nodes.filter(isElement).flatMap(({ tag, children }) => [tag, ...tagsIn(children)]);
}

/**
 * Turns a plugin's own components into slots, which a module fills from `file`. Pages that use the same components
 * share that module. `compiled` are the modules of the page's Markdown. A tag with the name of one of the theme's
 * extras is the plugin's own, unless that Markdown uses the extra.
 */
export function withModule(
  nodes: ContentNode[],
  file: string | undefined,
  place: Place,
  compiled: PageModule[] = [],
): { content: ContentNode[]; modules: PageModule[] } {
  const isForeign = (tag: string) =>
    /^[A-Z]/.test(tag) && !BUILT_INS.has(tag) && !compiled.some(({ id }) => id === EXTRAS.get(tag));
  const names = [...new Set(tagsIn(nodes))].filter(isForeign).sort();
  if (file === undefined || names.length === 0) return { content: nodes, modules: [] };

  function toSlots(node: ContentNode): ContentNode {
    if (!isElement(node)) return node;
    const { tag, ...rest } = { ...node, children: node.children?.map(toSlots) };
    return isForeign(tag) ? { ...rest, slot: names.indexOf(tag) } : { ...rest, tag };
  }

  const slots = `export const lecternSlots = () => [${names.map((name) => `<${name} />`).join(', ')}];`;
  const code = `import { ${names.join(', ')} } from ${JSON.stringify(file)};\n${slots}`;
  const id = contentHash(code);
  return {
    content: [{ module: id, body: nodes.map(toSlots) }],
    modules: [{ id, code, files: [], place, pluginFolder: dirname(file) }],
  };
}

import { textOf, type Element, type Node } from './tree.ts';
import { wordsOf } from './words.ts';

/** One block, or the text between two blocks. */
export interface Unit {
  nodes: Node[];
  block?: Element;
  /** Equal for two units that say the same. Empty for one that says nothing. */
  key: string;
  words?: Set<string>;
}

const cache = new WeakMap<Element, Unit[]>();

const wrapped = (meaning: string | undefined, key: string) =>
  meaning ? `\u0001${meaning}\u0002${key}\u0003` : key;

function inlineKey(nodes: Node[]): string {
  let key = '';
  for (const node of nodes) {
    if (typeof node === 'string') key += node;
    else if (node.isIgnored) continue;
    else if (node.atom !== undefined) key += wrapped(node.meaning, '');
    else if (node.tag === 'br') key += '\n';
    else {
      const inner = inlineKey(node.children);
      if (inner) key += wrapped(node.meaning, inner);
    }
  }
  return key;
}

export function keyOf(block: Element): string {
  if (block.isIgnored) return '';
  if (block.atom !== undefined) return wrapped(block.meaning, '');
  if (block.tag === 'pre') return wrapped(block.meaning, inlineKey(block.children));
  const keys = unitsOf(block).flatMap(({ key }) => key || []);
  return wrapped(block.meaning, keys.join('\n'));
}

export function unitsOf(parent: Element): Unit[] {
  let units = cache.get(parent);
  if (units) return units;
  units = [];
  for (const node of parent.children) {
    const last = units.at(-1);
    if (typeof node !== 'string' && node.isBlock)
      units.push({ nodes: [node], block: node, key: keyOf(node) });
    else if (last && !last.block) last.nodes.push(node);
    else units.push({ nodes: [node], key: '' });
  }
  for (const unit of units) if (!unit.block) unit.key = inlineKey(unit.nodes).replace(/\s+/g, ' ').trim();
  cache.set(parent, units);
  return units;
}

export const wordsIn = (unit: Unit) => (unit.words ??= new Set(wordsOf(textOf(unit.nodes))));

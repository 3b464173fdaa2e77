// Checks for the hooks that change their argument, and whose result is not used.
import type { Root } from 'mdast';

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * Throws if a hook returned a changed copy of `given`, because the changes would be lost silently. Any other result is
 * accepted, since an arrow function often returns a value by accident.
 */
export function refuseCopy(result: unknown, given: object, key: string, name: string): void {
  if (isObject(result) && result !== given && result[key] === Reflect.get(given, key))
    throw new Error(`It returns a new ${name}, which is not used. Change the ${name} that it is given.`);
}

export function refuseConfig(result: unknown): void {
  if (isObject(result) && Object.getPrototypeOf(result) === Object.prototype)
    throw new Error('It returns an object, which is not used. To change the config, call "tools.update".');
}

function isNode(node: unknown): boolean {
  if (!isObject(node) || typeof node.type !== 'string') return false;
  if (node.type === 'text') return typeof node.value === 'string';
  return node.children === undefined || (Array.isArray(node.children) && node.children.every(isNode));
}

export function checkChangedTree(tree: Root): void {
  if (!Array.isArray(tree.children) || !isNode(tree))
    throw new Error(
      'The tree is not valid after its changes: each node needs a "type", a text needs a "value", and "children" must be a list.',
    );
}

import type { Node } from 'unist';
import { fieldOf } from '../../model/fieldOf.ts';
import { sourceCodeOf, holdsCode } from './estrees.ts';

const JSX = /^mdxJsx(Flow|Text)Element$/;
const HAS_CHILDREN =
  /^(mdxJsx\w+Element|\w+Directive|element|blockquote|delete|emphasis|heading|link|list|listItem|paragraph|strong|table(Row|Cell)?)$/;

const isNode = (value: unknown): value is Node => typeof fieldOf(value, 'type') === 'string';
const listOf = (value: unknown): unknown[] => [value ?? []].flat(Infinity);
const textOf = (value: unknown) => [value].join('');
const withCode = (node: Node) => ({ ...node, value: sourceCodeOf(node), data: undefined });

function repairAttribute(attribute: unknown): object {
  if (isNode(attribute) && holdsCode(attribute)) return withCode(attribute);
  const value = fieldOf(attribute, 'value') ?? null;
  const repaired =
    typeof value === 'object'
      ? value && withCode({ ...value, type: 'mdxJsxAttributeValueExpression' })
      : textOf(value);
  return { type: 'mdxJsxAttribute', name: fieldOf(attribute, 'name'), value: repaired };
}

/**
 * The children of a tree that plugins have changed, in the strict form that the compiler reads. MDX accepts much that
 * the types of mdast and hast forbid, and plugins rely on it. The nodes are copies, as a plugin may keep and reuse its own.
 */
export function repairTree(tree: Node): Node[] {
  const modules: Node[] = [];

  function repair(node: unknown, isTop: boolean): Node[] {
    if (!isNode(node)) return [];
    const given = fieldOf(node, 'children');
    const children = (areTop: boolean) => listOf(given).flatMap((child) => repair(child, areTop));
    if (node.type === 'root') return children(isTop);
    if (node.type === 'mdxjsEsm' && !isTop) {
      modules.push(withCode(node));
      return [];
    }
    if (holdsCode(node)) return [withCode(node)];

    const copy: Node & Record<string, unknown> = { ...node };
    if (given !== undefined || HAS_CHILDREN.test(node.type)) copy.children = children(false);
    if (JSX.test(node.type)) copy.attributes = listOf(copy.attributes).filter(Boolean).map(repairAttribute);
    if (node.type === 'element') copy.properties = { ...Object(copy.properties) };
    if (/^(text|code|inlineCode|html)$/.test(node.type)) copy.value = textOf(copy.value);
    return [copy];
  }

  return [...repair(tree, true), ...modules];
}

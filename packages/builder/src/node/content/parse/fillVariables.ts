import type { Nodes } from 'mdast';
import { escapeHtml } from '../../model/escape.ts';
import type { VariableTable } from '../../model/variables.ts';

/** Safe inside any of JavaScript's three kinds of string. */
const escapeScript = (value: string) =>
  value.replace(/[\\'"`$\n\r]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);

const isBlankParagraph = (node: Nodes) =>
  node.type === 'paragraph' &&
  node.children.length > 0 &&
  node.children.every((child) => child.type === 'text' && /^[ \n]*$/.test(child.value));

/** Puts the site variables' values into a parsed page. */
export function fillVariables(node: Nodes, variables: VariableTable): void {
  if ('value' in node) {
    const escape = node.type === 'html' ? escapeHtml : node.type.startsWith('mdx') ? escapeScript : undefined;
    node.value = variables.fill(node.value, escape);
  }
  if ('url' in node) node.url = variables.fill(node.url);
  if ('title' in node && node.title) node.title = variables.fill(node.title);
  if ('alt' in node && node.alt) node.alt = variables.fill(node.alt);
  if (node.type === 'code') {
    node.lang &&= variables.fill(node.lang);
    node.meta &&= variables.fill(node.meta);
  }
  if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') {
    for (const attribute of node.attributes) {
      const { value } = attribute;
      if (typeof value === 'string')
        attribute.value = variables.fill(
          value,
          attribute.type === 'mdxJsxAttribute' ? undefined : escapeScript,
        );
      else if (value) value.value = variables.fill(value.value, escapeScript);
    }
  }
  if (!('children' in node)) return;
  for (const child of node.children) fillVariables(child, variables);
  // A paragraph of variables that have no value yet would leave a gap.
  if (node.children.some(isBlankParagraph))
    Object.assign(node, { children: node.children.filter((child) => !isBlankParagraph(child)) });
}

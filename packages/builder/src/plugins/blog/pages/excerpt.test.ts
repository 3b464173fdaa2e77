import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { cutAtMarker, lowerHeadings } from './excerpt.ts';

const MARKER = /^<!-- truncate -->/;
const textsIn = (node) => node.children?.flatMap(textsIn) ?? node.value ?? node.url;

test('an excerpt ends at the marker, and keeps the definitions that its links need', () => {
  const tree = fromMarkdown('See [this].\n\n<!-- truncate -->\n\nMore.\n\n[this]: /target');
  expect(cutAtMarker(tree, MARKER)).toBe(true);
  expect(textsIn(tree)).toEqual(['See ', 'this', '.', '/target']);
});

test('a marker inside a list ends the list too', () => {
  const tree = fromMarkdown('- One <!-- truncate --> more\n- Two\n\nAfter.');
  expect(cutAtMarker(tree, MARKER)).toBe(true);
  expect(textsIn(tree)).toEqual(['One ']);
});

test('a marker in code is text', () => {
  const tree = fromMarkdown('`<!-- truncate -->`\n\n```\n<!-- truncate -->\n```\n\nAfter.');
  expect(cutAtMarker(tree, MARKER)).toBe(false);
  expect(textsIn(tree)).toHaveLength(3);
});

test('the title goes, and the other headings start at level 3', () => {
  const tree = fromMarkdown('# Title\n\n## A\n\n### B\n\n###### C');
  lowerHeadings(tree);
  expect(tree.children.map(({ depth }) => depth)).toEqual([3, 4, 6]);
});

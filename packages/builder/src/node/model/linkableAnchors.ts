interface ParsedElement {
  tagName: string;
  attrs: { name: string; value: string }[];
}

/** An element's anchors that a reader could have linked to: that of a heading, and one that the author set by hand. */
export function linkableAnchors({ tagName, attrs }: ParsedElement): string[] {
  if (!/^(h[1-6]|a)$/.test(tagName)) return [];
  if (attrs.some(({ name }) => name.startsWith('data-footnote') || name === 'href')) return [];
  return attrs.flatMap(({ name, value }) => (value && (name === 'id' || name === 'name') ? value : []));
}

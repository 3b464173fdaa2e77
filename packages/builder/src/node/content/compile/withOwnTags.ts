import type { ContentNode } from '@lectern/theme/model';
import { contentHash } from '../../files/hash.ts';
import type { PageContext } from './context.ts';

function containsTag(nodes: ContentNode[] = [], tags: readonly string[]): boolean {
  return nodes.some(
    (node) =>
      typeof node !== 'string' &&
      (('tag' in node && tags.includes(node.tag)) ||
        containsTag(node.children, tags) ||
        ('body' in node && containsTag(node.body, tags))),
  );
}

/** If the page uses a tag that the site renders with its own component, wraps it in the module of those components. */
export function withOwnTags(content: ContentNode[], page: PageContext): ContentNode[] {
  const { conventions, placeOf } = page.site.config;
  const { ownTags } = conventions;
  if (!ownTags || !containsTag(content, ownTags.tags)) return content;
  const code = `export { default as lecternTags } from ${JSON.stringify(ownTags.module)};\nexport const lecternSlots = () => [];`;
  const id = contentHash(code);
  page.modules = new Map([[id, { id, code, files: [], place: placeOf() }], ...page.modules]);
  return [{ module: id, body: content }];
}

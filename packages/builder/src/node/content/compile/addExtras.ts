import type { ContentElement, ContentNode } from '@lectern/theme/model';
import { extraModule, EXTRAS, type ExtraPart } from '../../model/extras.ts';
import type { Place } from '../../model/problem.ts';
import { isElement } from '../../model/tree.ts';
import type { PageContext } from './context.ts';
import { fileTreeItems } from './fileTree.ts';

/** In px. A smaller image is an icon or a badge, which gains nothing from being enlarged. */
const MIN_ZOOM_WIDTH = 400;

function isLargePicture({ tag, children: [only, ...more] = [] }: ContentElement): boolean {
  return (
    tag === 'p' &&
    more.length === 0 &&
    isElement(only) &&
    only.tag === 'Image' &&
    Number(only.props?.width) >= MIN_ZOOM_WIDTH
  );
}

/** Gives the theme's extras in the content their final form, and the page their modules. */
export function addExtras(content: ContentNode[], place: Place, page: PageContext): void {
  const parts = new Set<ExtraPart>(page.hasCodeMarks ? ['CodeMarks'] : []);

  function visit(nodes: ContentNode[] = [], mayZoom: boolean): void {
    for (const node of nodes) {
      if (typeof node === 'string') continue;
      if (isElement(node)) {
        if (mayZoom && isLargePicture(node)) Object.assign(node, { tag: 'Zoom', props: undefined });
        if (node.tag === 'FileTree') node.children = fileTreeItems(node.children);
        const part = EXTRAS.get(node.tag);
        if (part) parts.add(part);
      }
      if ('body' in node) visit(node.body, mayZoom);
      else for (const name in node.nodeProps) visit(node.nodeProps[name], false);
      visit(node.children, mayZoom && !(isElement(node) && /^(a|Card|Figure|Link|Zoom)$/.test(node.tag)));
    }
  }

  visit(content, page.site.config.imageZoom ?? false);
  for (const part of parts) page.modules.set(part, extraModule(part, place));
}

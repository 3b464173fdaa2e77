import type { ContentElement } from '@lectern/theme/model';
import type { Problem } from '../../model/problem.ts';
import { drawIcon } from './iconSets.ts';

export const ICON_NAME = /^(brand:)?([a-z\d_-]+)$/;

const drawn = new Map<string, string | undefined>();

/** A Lucide icon by name, or a Simple Icons mark as `brand:<slug>`, drawn into the page at build time. */
export function iconNode(name: string): ContentElement | undefined {
  const [, isBrand, slug] = ICON_NAME.exec(name) ?? [];
  if (!drawn.has(name)) drawn.set(name, slug && drawIcon(isBrand ? 'brand' : 'lucide', slug));
  const html = drawn.get(name);
  return html ? { tag: 'span', html } : undefined;
}

/** `iconNode` for a name that an author wrote. An unknown name is reported at `place`. */
export function namedIcon(name: string, place: Omit<Problem, 'message'>, problems: Problem[]) {
  const icon = iconNode(name);
  if (!icon)
    problems.push({
      ...place,
      message: `There is no icon "${name}". Use a name from Lucide, or "brand:" and a slug from Simple Icons.`,
    });
  return icon;
}

import type { ContentNode } from '@lectern/theme/model';
import { iconNode } from '../content/compile/icons.ts';
import { firstPage } from './sidebars/trim.ts';
import type { Entry } from './sidebars/types.ts';

const NAMED_PAGES = 4;

/** For a category that has no description: what is in it. */
function contentsOf({ items = [] }: Entry): string {
  const labels = items.filter(({ type }) => type !== 'html').map(({ label }) => label);
  return labels.slice(0, NAMED_PAGES).join(', ') + (labels.length > NAMED_PAGES ? ', …' : '');
}

/** A grid with a card for each item of a category. */
export function categoryCards(entries: Entry[]): ContentNode {
  const cards = entries.flatMap((entry): ContentNode[] => {
    const href = entry.href ?? firstPage(entry.items)?.href;
    if (href === undefined) return [];
    const icon = entry.icon && iconNode(entry.icon);
    const description = entry.description ?? contentsOf(entry);
    return [
      {
        tag: 'Card',
        props: { title: entry.label, href },
        nodeProps: icon ? { icon: [icon] } : undefined,
        children: description ? [description] : undefined,
      },
    ];
  });
  return { tag: 'Cards', children: cards };
}

import { Card } from '@lectern/theme';
import { DocCardList as CardList } from '../../../../client/index.ts';
import type { SidebarItem } from '../dataTypes.ts';
import { filterDocCardListItems, findFirstSidebarItemLink } from '../docs/sidebarItems.ts';

const toCard = (item: SidebarItem) => ({
  ...item,
  label: item.label ?? '',
  href: findFirstSidebarItemLink(item) ?? '',
});

export function DocCard({ item }: { item: SidebarItem }) {
  const { label, href, description } = toCard(item);
  return (
    <Card title={label} href={href}>
      {description}
    </Card>
  );
}

export const DocCardList = ({ items }: { items?: SidebarItem[] }) => (
  <CardList items={items && filterDocCardListItems(items).map(toCard)} />
);

export const uniq = <Item>(items: Item[]) => [...new Set(items)];

export const duplicates = <Item>(items: Item[], isSame = (a: Item, b: Item) => a === b) =>
  items.filter((item, index) => items.findIndex((other) => isSame(other, item)) !== index);

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item, index: number) => PropertyKey) {
  const groups = new Map<PropertyKey, Item[]>();
  for (const [index, item] of [...items].entries()) {
    const key = keyOf(item, index);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return Object.fromEntries(groups);
}

export function listTagsByLetters<Tag extends { label: string }>(tags: Tag[]) {
  const sorted = tags.toSorted((a, b) => a.label.localeCompare(b.label));
  return Object.entries(groupBy(sorted, ({ label }) => label.charAt(0).toUpperCase())).map(
    ([letter, group]) => ({ letter, tags: group }),
  );
}

export function groupBlogSidebarItemsByYear<Post extends { date: string }>(posts: Post[]) {
  return Object.entries(groupBy(posts, ({ date }) => new Date(date).getUTCFullYear())).reverse();
}

export const isMultiColumnFooterLinks = (links: object[]) => 'title' in (links[0] ?? {});

export const splitNavbarItems = <Item extends { position?: string }>(items: Item[]) => [
  items.filter(({ position }) => position === 'left'),
  items.filter(({ position }) => position !== 'left'),
];

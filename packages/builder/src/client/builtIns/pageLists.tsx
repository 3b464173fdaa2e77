import { Card, Cards, Content } from '@lectern/theme';
import type { ContentElement, ContentNode } from '@lectern/theme/model';
import { createContext, useContext, type ReactNode } from 'react';
import { fillInlineToc } from './inlineToc.ts';

interface Lists {
  toc: { id: string; value: string; level: number }[];
  items: { label: string; href: string; description?: string; icon?: ContentNode[] }[];
}

const ListsContext = createContext<Lists>({ toc: [], items: [] });

/** Tells the components below it of the page's headings, and of the items of its sidebar category. */
export function PageLists({ children, ...lists }: Lists & { children?: ReactNode }) {
  return <ListsContext value={lists}>{children}</ListsContext>;
}

export const useToc = () => useContext(ListsContext).toc;

export const useCurrentSidebarCategory = () => ({ items: useContext(ListsContext).items });

export function DocCardList({ items }: Partial<Pick<Lists, 'items'>>) {
  const category = useCurrentSidebarCategory();
  return (
    <Cards>
      {(items ?? category.items).map(({ label, href, description, icon }) => (
        <Card key={href} title={label} href={href} icon={icon && <Content nodes={icon} />}>
          {description}
        </Card>
      ))}
    </Cards>
  );
}

export function TOCInline({
  toc,
  minHeadingLevel = 2,
  maxHeadingLevel = 3,
}: Partial<Pick<Lists, 'toc'>> & { minHeadingLevel?: number; maxHeadingLevel?: number }) {
  const ownToc = useToc();
  const headings = (toc ?? ownToc).map(({ id, value, level }) => ({ id, text: value, level }));
  const list: ContentElement = { tag: 'ul' };
  fillInlineToc(list, headings, minHeadingLevel, maxHeadingLevel);
  return <Content nodes={[list]} />;
}

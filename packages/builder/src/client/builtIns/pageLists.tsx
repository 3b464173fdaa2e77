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

export interface DocCardListProps {
  /** The cards. By default, the pages of the current sidebar category. */
  items?: Lists['items'];
}

export function DocCardList({ items }: DocCardListProps) {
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

export interface TOCInlineProps {
  /** The headings. By default, those of the page. */
  toc?: Lists['toc'];
  /** The highest level to list: 2 for `##`. */
  minHeadingLevel?: number;
  /** The lowest level to list. */
  maxHeadingLevel?: number;
}

export function TOCInline({ toc, minHeadingLevel = 2, maxHeadingLevel = 3 }: TOCInlineProps) {
  const ownToc = useToc();
  const headings = (toc ?? ownToc).map(({ id, value, level }) => ({ id, text: value, level }));
  const list: ContentElement = { tag: 'ul' };
  fillInlineToc(list, headings, minHeadingLevel, maxHeadingLevel);
  return <Content nodes={[list]} />;
}

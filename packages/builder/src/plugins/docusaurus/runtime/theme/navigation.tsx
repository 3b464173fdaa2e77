import { Badge, EditLink, Link, Pagination, SearchButtons, TableOfContents, TagList } from '@lectern/theme';
import type { PageLink, TocEntry } from '@lectern/theme/model';
import type { ReactNode } from 'react';
import type { TocItem } from '../dataTypes.ts';
import { useDocPage, usePageVersion } from '../docs/useDoc.ts';
import { textOfHtml } from './plainText.ts';

interface NavLink {
  title: string;
  permalink: string;
}

export interface TocProps {
  toc?: TocItem[];
  minHeadingLevel?: number;
  maxHeadingLevel?: number;
}

export const tocEntries = ({ toc = [], minHeadingLevel = 1, maxHeadingLevel = 6 }: TocProps): TocEntry[] =>
  toc
    .filter(({ level }) => level >= minHeadingLevel && level <= maxHeadingLevel)
    .map(({ id, value, level }) => ({ id, text: textOfHtml(value), level }));

export const TOC = (props: TocProps & { className?: string }) => (
  <TableOfContents className={props.className} entries={tocEntries(props)} />
);

export const TOCCollapsible = (props: TocProps & { className?: string }) => (
  <TableOfContents className={props.className} entries={tocEntries(props)} variant="disclosure" />
);

export interface PaginatorProps {
  previous?: NavLink;
  next?: NavLink;
}

const pageLink = (link?: NavLink): PageLink | undefined =>
  link && { label: link.title, href: link.permalink };
export const paginationProps = ({ previous, next }: PaginatorProps) => ({
  previous: pageLink(previous),
  next: pageLink(next),
});

export const DocPaginator = (props: PaginatorProps) => <Pagination {...paginationProps(props)} />;

export const PaginatorNavLink = ({ isNext, ...link }: NavLink & { isNext?: boolean }) => (
  <DocPaginator {...{ [isNext ? 'next' : 'previous']: link }} />
);

export const EditThisPage = ({ editUrl }: { editUrl: string }) => <EditLink href={editUrl} />;

interface TagProps {
  label: string;
  permalink: string;
  count?: number;
}

export const TagsListInline = ({ tags }: { tags: TagProps[] }) => (
  <TagList tags={tags.map(({ label, permalink, count }) => ({ label, href: permalink, count }))} />
);

export const Tag = ({ label, permalink }: TagProps) => (
  <Link href={permalink}>
    <Badge>{label}</Badge>
  </Link>
);

export const SearchBar = () => <SearchButtons docs={useDocPage()?.docs} />;

export const NavbarSearch = ({ className, children }: { className?: string; children?: ReactNode }) => (
  <div className={className}>{children}</div>
);

export function DocVersionBadge() {
  const { version, versions } = usePageVersion();
  return versions.length > 1 && <Badge>{version?.label}</Badge>;
}

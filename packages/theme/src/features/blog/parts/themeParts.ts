import { Admonition } from '../../../content/Admonition/Admonition.tsx';
import { overridable } from '../../../provider/overridable.tsx';
import { Breadcrumbs } from '../../doc/Breadcrumbs.tsx';
import { PageHeader } from '../../doc/PageHeader.tsx';
import { Pagination } from '../../doc/Pagination.tsx';
import { TableOfContents } from '../../toc/TableOfContents.tsx';

// What the blog shares with docs pages. A site's override of one applies to both.
export const AdmonitionPart = overridable('Admonition', Admonition);
export const BreadcrumbsPart = overridable('Breadcrumbs', Breadcrumbs);
export const PageHeaderPart = overridable('PageHeader', PageHeader);
export const PaginationPart = overridable('Pagination', Pagination);
export const TableOfContentsPart = overridable('TableOfContents', TableOfContents);

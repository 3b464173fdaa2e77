import type { ComponentType } from 'react';
import type { AdmonitionProps, CodeBlockProps } from '../content/index.ts';
import type { AnnouncementBarProps } from '../features/announcement/AnnouncementBar.tsx';
import type {
  BlogArchiveProps,
  BlogAuthorsProps,
  BlogEntryProps,
  BlogListProps,
  BlogPostProps,
  BlogTagsProps,
  ChangelogProps,
  ChangelogEntryProps,
} from '../features/blog/index.ts';
import type { BreadcrumbsProps } from '../features/doc/Breadcrumbs.tsx';
import type { EditLinkProps } from '../features/doc/EditLink.tsx';
import type { LastUpdatedProps } from '../features/doc/LastUpdated.tsx';
import type { PageHeaderProps } from '../features/doc/PageHeader.tsx';
import type { PaginationProps } from '../features/doc/Pagination.tsx';
import type { FooterProps } from '../features/footer/Footer.tsx';
import type { NavbarProps } from '../features/navbar/Navbar.tsx';
import type { SidebarProps } from '../features/sidebar/Sidebar.tsx';
import type { TableOfContentsProps } from '../features/toc/TableOfContents.tsx';
import type { VersionBannerProps } from '../features/versions/VersionBanner.tsx';
import type { DocPageProps } from '../layouts/DocPage.tsx';
import type { LayoutProps } from '../layouts/Layout.tsx';
import type { CustomNavbarItem, OverrideName } from '../model/index.ts';

/** The props of each part that a site can replace. */
export interface PartProps extends Record<OverrideName, object> {
  Admonition: AdmonitionProps;
  AnnouncementBar: AnnouncementBarProps;
  BlogArchive: BlogArchiveProps;
  BlogAuthors: BlogAuthorsProps;
  BlogEntry: BlogEntryProps;
  BlogList: BlogListProps;
  BlogPost: BlogPostProps;
  BlogTags: BlogTagsProps;
  Breadcrumbs: BreadcrumbsProps;
  Changelog: ChangelogProps;
  ChangelogEntry: ChangelogEntryProps;
  CodeBlock: CodeBlockProps;
  DocPage: DocPageProps;
  EditLink: EditLinkProps;
  Footer: FooterProps;
  LastUpdated: LastUpdatedProps;
  Layout: LayoutProps;
  Navbar: NavbarProps;
  PageHeader: PageHeaderProps;
  Pagination: PaginationProps;
  Sidebar: SidebarProps;
  TableOfContents: TableOfContentsProps;
  VersionBanner: VersionBannerProps;
}

/** What an override receives: the part's props, and the theme's own component to wrap. */
export type OverrideProps<Name extends OverrideName> = PartProps[Name] & {
  Default: ComponentType<PartProps[Name]>;
};

export type ThemeOverrides = { [Name in OverrideName]?: ComponentType<OverrideProps<Name>> };

export interface CustomNavbarItemProps {
  /** The item as the config gives it. */
  item: CustomNavbarItem;
  /** Where it is being drawn. */
  place: 'bar' | 'dropdown' | 'mobileMenu';
}

export type NavbarItemTypes = Record<CustomNavbarItem['type'], ComponentType<CustomNavbarItemProps>>;

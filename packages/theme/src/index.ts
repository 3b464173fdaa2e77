import './tokens/vars.css.ts';
import './tokens/base.css.ts';

export * from './content/index.ts';
export { ColorModeToggle } from './features/colorMode/ColorModeToggle.tsx';
export { Breadcrumbs, type BreadcrumbsProps } from './features/doc/Breadcrumbs.tsx';
export { EditLink, type EditLinkProps } from './features/doc/EditLink.tsx';
export { PageHeader, type PageHeaderProps } from './features/doc/PageHeader.tsx';
export { Pagination, type PaginationProps } from './features/doc/Pagination.tsx';
export { Footer, type FooterProps } from './features/footer/Footer.tsx';
export { Navbar, type NavbarProps } from './features/navbar/Navbar.tsx';
export { Sidebar, type SidebarProps } from './features/sidebar/Sidebar.tsx';
export { TagList, type TagListProps } from './features/tags/TagList.tsx';
export { TableOfContents, type TableOfContentsProps } from './features/toc/TableOfContents.tsx';
export { DocPage, type DocPageProps } from './layouts/DocPage.tsx';
export { Layout, type LayoutProps } from './layouts/Layout.tsx';
export { NotFound } from './layouts/NotFound.tsx';
export { Page, type PageProps } from './layouts/Page.tsx';
export { Badge, type BadgeProps } from './primitives/Badge.tsx';
export { Button, type ButtonProps } from './primitives/Button.tsx';
export { Link, type LinkProps } from './primitives/Link.tsx';
export {
  useLabels,
  useSite,
  useThemeLocation,
  type LinkComponent,
  type ThemeLocation,
} from './provider/context.ts';
export { LecternProvider, type LecternProviderProps } from './provider/LecternProvider.tsx';
export { createBrowserStorage, createMemoryStorage, type ThemeStorage } from './provider/storage.ts';
export { useColorMode, type ColorModeState } from './provider/useColorMode.ts';
export { useStoredValue } from './provider/useStoredValue.ts';

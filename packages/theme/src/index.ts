import './tokens/vars.css.ts';
import './tokens/base.css.ts';

export {
  Admonition,
  Card,
  Cards,
  CodeBlock,
  CodePanel,
  Content,
  Details,
  Heading,
  Hero,
  Image,
  Prose,
  Steps,
  TabItem,
  Table,
  Tabs,
  type AdmonitionProps,
  type CardProps,
  type CardsProps,
  type CodeBlockProps,
  type CodePanelProps,
  type ContentComponents,
  type ContentModule,
  type ContentProps,
  type DetailsProps,
  type HeadingProps,
  type HeroProps,
  type ImageProps,
  type ProseProps,
  type StepsProps,
  type TabItemProps,
  type TableProps,
  type TabsProps,
} from './content/index.ts';
export { reveal } from './content/reveal.ts';
export { AnnouncementBar, type AnnouncementBarProps } from './features/announcement/AnnouncementBar.tsx';
export { ColorModeToggle } from './features/colorMode/ColorModeToggle.tsx';
export { Breadcrumbs, type BreadcrumbsProps } from './features/doc/Breadcrumbs.tsx';
export { CopyPage, type CopyPageProps } from './features/doc/CopyPage.tsx';
export { EditLink, type EditLinkProps } from './features/doc/EditLink.tsx';
export { LastUpdated, type LastUpdatedProps } from './features/doc/LastUpdated.tsx';
export { PageHeader, type PageHeaderProps } from './features/doc/PageHeader.tsx';
export { Pagination, type PaginationProps } from './features/doc/Pagination.tsx';
export { Footer, type FooterProps } from './features/footer/Footer.tsx';
export { Navbar, type NavbarProps } from './features/navbar/Navbar.tsx';
export { SearchButtons, type SearchButtonsProps } from './features/search/SearchButtons.tsx';
export { Sidebar, type SidebarProps } from './features/sidebar/Sidebar.tsx';
export { TagList, type TagListProps } from './features/tags/TagList.tsx';
export { TableOfContents, type TableOfContentsProps } from './features/toc/TableOfContents.tsx';
export { usePreferredVersion } from './features/versions/usePreferredVersion.ts';
export { VersionBanner, type VersionBannerProps } from './features/versions/VersionBanner.tsx';
export { CrashBoundary, type CrashBoundaryProps } from './layouts/CrashBoundary.tsx';
export { DocPage, type DocPageProps } from './layouts/DocPage.tsx';
export { Layout, type LayoutProps } from './layouts/Layout.tsx';
export { EmptyState, type EmptyStateProps } from './primitives/EmptyState.tsx';
export { NotFound, type NotFoundProps } from './layouts/NotFound.tsx';
export { Page, type PageProps } from './layouts/Page.tsx';
export { Badge, type BadgeProps } from './primitives/Badge.tsx';
export { Button, type ButtonProps } from './primitives/Button.tsx';
export { Collapsible, type CollapsibleProps } from './primitives/Collapsible.tsx';
export { isSiteReachable } from './primitives/isSiteReachable.ts';
export { lazyModule, useLazyModule, type LazyModule, type LazyState } from './primitives/lazyModule.ts';
export { LazyPart, type LazyPartProps } from './primitives/LazyPart.tsx';
export { Link, type LinkProps } from './primitives/Link.tsx';
export { LoadFailure, type LoadFailureProps } from './primitives/LoadFailure.tsx';
export { ProgressBar, type ProgressBarProps } from './primitives/ProgressBar.tsx';
export { Spinner, type SpinnerProps } from './primitives/Spinner.tsx';
export {
  useLabels,
  usePage,
  useSite,
  useThemeLocation,
  useThemeNavigate,
  type LinkComponent,
  type NavigateOptions,
  type ThemeLocation,
} from './provider/context.ts';
export { LecternProvider, type LecternProviderProps, type SiteTheme } from './provider/LecternProvider.tsx';
export type {
  CustomNavbarItemProps,
  NavbarItemTypes,
  OverrideProps,
  ThemeOverrides,
} from './provider/overrides.ts';
export { gtagPageView, type PageView } from './provider/pageViews.ts';
export type { SearchModalProps, SearchProvider, SearchSession } from './provider/search.ts';
export { createBrowserStorage, createMemoryStorage, type ThemeStorage } from './provider/storage.ts';
export { useColorMode, type ColorModeState } from './provider/useColorMode.ts';
export { useStoredValue } from './provider/useStoredValue.ts';

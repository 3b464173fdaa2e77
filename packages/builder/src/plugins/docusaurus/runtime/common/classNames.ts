/** From a name such as `editThisPage` to a class such as `theme-edit-this-page`. */
const classesOf = (prefix: string, names: string) =>
  Object.fromEntries(
    names.split(' ').map((name) => [name, prefix + name.replace(/[A-Z]/g, '-$&').toLowerCase()]),
  );

/** For a site's own markup and CSS. The theme's own elements have none of these classes. */
export const ThemeClassNames = {
  page: {
    ...classesOf(
      '',
      'blogListPage blogPostPage blogTagsListPage blogAuthorsListPage blogAuthorsPostsPage docsDocPage docsTagsListPage mdxPage',
    ),
    blogTagPostListPage: 'blog-tags-post-list-page',
    docsTagDocListPage: 'docs-tags-doc-list-page',
  },
  wrapper: {
    main: 'main-wrapper',
    blogPages: 'blog-wrapper',
    docsPages: 'docs-wrapper',
    mdxPages: 'mdx-wrapper',
  },
  common: {
    ...classesOf(
      'theme-',
      'editThisPage lastUpdated backToTopButton codeBlock admonition unlistedBanner draftBanner',
    ),
    admonitionType: (type: string) => `theme-admonition-${type}`,
  },
  announcementBar: { container: 'theme-announcement-bar' },
  tabs: { container: 'theme-tabs-container' },
  layout: {
    navbar: {
      container: 'theme-layout-navbar',
      containerLeft: 'theme-layout-navbar-left',
      containerRight: 'theme-layout-navbar-right',
      mobileSidebar: { container: 'theme-layout-navbar-sidebar', panel: 'theme-layout-navbar-sidebar-panel' },
    },
    main: { container: 'theme-layout-main' },
    footer: { container: 'theme-layout-footer', column: 'theme-layout-footer-column' },
  },
  docs: {
    ...classesOf(
      'theme-',
      'docVersionBanner docVersionBadge docBreadcrumbs docMarkdown docTocMobile docTocDesktop docFooter docFooterTagsRow docFooterEditMetaRow docSidebarContainer docSidebarMenu docSidebarItemCategory docSidebarItemLink',
    ),
    docSidebarItemCategoryLevel: (level: number) => `theme-doc-sidebar-item-category-level-${level}`,
    docSidebarItemLinkLevel: (level: number) => `theme-doc-sidebar-item-link-level-${level}`,
    docCard: classesOf('theme-doc-card-', 'container heading icon title description'),
  },
  blog: classesOf('theme-', 'blogFooterTagsRow blogFooterEditMetaRow'),
  pages: { pageFooterEditMetaRow: 'theme-pages-footer-edit-meta-row' },
};

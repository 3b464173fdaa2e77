/** The parts of the theme that a site can replace. */
export const overrideNames = [
  'Admonition',
  'AnnouncementBar',
  'Breadcrumbs',
  'CodeBlock',
  'ColorModeToggle',
  'DocPage',
  'EditLink',
  'Footer',
  'Layout',
  'Navbar',
  'NavbarBrand',
  'NotFound',
  'PageHeader',
  'Pagination',
  'Sidebar',
  'TableOfContents',
  'VersionBanner',
] as const;

export type OverrideName = (typeof overrideNames)[number];

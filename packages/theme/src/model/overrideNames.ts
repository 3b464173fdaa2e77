/**
 * The parts of the theme that a site can replace.
 * @internal
 */
export const overrideNames = [
  'Admonition',
  'AnnouncementBar',
  'BlogArchive',
  'BlogAuthors',
  'BlogEntry',
  'BlogList',
  'BlogPost',
  'BlogTags',
  'Breadcrumbs',
  'Changelog',
  'ChangelogEntry',
  'CodeBlock',
  'ColorModeToggle',
  'DocPage',
  'EditLink',
  'Footer',
  'LastUpdated',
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

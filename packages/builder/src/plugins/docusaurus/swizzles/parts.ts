import { join } from 'node:path';
import { moduleFile } from '../moduleFile.ts';
import { themeFolder } from '../paths.ts';
import { runtimeFile } from '../runtimeFile.ts';

type Places = Record<string, string>;

/**
 * Where each of Docusaurus's components goes in the theme. `Root: { Layout: 'Around' }` means that a swizzled `Root`
 * goes into the override `Layout`, through the adapter `Around` from `runtime/swizzles/places.ts`. If several components
 * share an override, the earlier one wraps the later one.
 */
export const PARTS: ReadonlyMap<string, Places> = new Map(
  Object.entries<Places>({
    Root: { Layout: 'Around' },
    Layout: { Layout: 'Layout' },
    'Layout/Provider': { Layout: 'Around' },
    AnnouncementBar: { AnnouncementBar: 'Whole' },
    Navbar: { Navbar: 'Whole' },
    'Navbar/Logo': { NavbarBrand: 'Whole' },
    Logo: { NavbarBrand: 'Whole' },
    'Navbar/ColorModeToggle': { ColorModeToggle: 'Whole' },
    ColorModeToggle: { ColorModeToggle: 'Whole' },
    Footer: { Footer: 'Whole' },
    NotFound: { NotFound: 'Whole' },
    'NotFound/Content': { NotFound: 'Whole' },
    DocSidebar: { Sidebar: 'Sidebar' },
    'DocSidebar/Desktop': { Sidebar: 'DesktopSidebar' },
    'DocSidebar/Desktop/Content': { Sidebar: 'DesktopSidebar' },
    'DocSidebar/Mobile': { Sidebar: 'MobileSidebar' },
    'DocRoot/Layout': { DocPage: 'inDocs(Around)' },
    'DocRoot/Layout/Main': { DocPage: 'inDocs(Around)' },
    DocItem: { DocPage: 'inDoc(Item)' },
    MDXPage: { DocPage: 'inMarkdownPage(Item)' },
    'DocItem/Layout': { DocPage: 'inDoc(Parenting)' },
    'DocItem/Content': { DocPage: 'inDoc(Content)' },
    BlogListPage: { BlogList: 'ListPage' },
    BlogPostPage: { BlogPost: 'inPost(PostPage)' },
    BlogLayout: {
      BlogList: 'Around',
      BlogPost: 'inPost(Around)',
      BlogArchive: 'Around',
      BlogTags: 'Around',
      BlogAuthors: 'Around',
    },
    BlogPostItem: { BlogPost: 'inPost(Parenting)', BlogEntry: 'inPost(Parenting)' },
    'BlogPostItem/Content': { BlogPost: 'inPost(Content)', BlogEntry: 'inPost(Content)' },
    MDXContent: { DocPage: 'inMarkdown(Content)', BlogPost: 'inPost(Content)' },
    'DocItem/Footer': { DocPage: 'inDoc(AfterContent)' },
    'DocItem/Metadata': { DocPage: 'inDoc(AfterContent)' },
    'BlogPostItem/Footer': { BlogPost: 'inPost(AfterContent)', BlogEntry: 'inPost(AfterContent)' },
    'BlogPostPage/Metadata': { BlogPost: 'inPost(AfterContent)' },
    DocVersionBanner: { VersionBanner: 'Whole' },
    DocBreadcrumbs: { Breadcrumbs: 'Breadcrumbs' },
    'DocItem/TOC/Desktop': { TableOfContents: 'DesktopToc' },
    'DocItem/TOC/Mobile': { TableOfContents: 'MobileToc' },
    TOC: { TableOfContents: 'DesktopToc' },
    TOCCollapsible: { TableOfContents: 'MobileToc' },
    'DocItem/Paginator': { Pagination: 'Whole' },
    DocPaginator: { Pagination: 'Paginator' },
    EditThisPage: { EditLink: 'EditLink' },
    Admonition: { Admonition: 'Admonition' },
    CodeBlock: { CodeBlock: 'CodeBlock' },
  }),
);

/** A site may replace these completely, without wrapping the original, because the theme loses nothing. */
export const REPLACEABLE = new Set(
  'Root Footer NotFound NotFound/Content EditThisPage DocItem/Metadata BlogPostPage/Metadata'.split(' '),
);

/** The file in which a site adds types of navbar item. */
export const NAVBAR_TYPES = 'NavbarItem/ComponentTypes';

/** Pages and components import these, so a wrapper takes effect there. */
export const IMPORTED = new Set(
  'Admonition CodeBlock Details DocCardList TabItem Tabs ThemedImage TOCInline'.split(' '),
);

/** The config's `theme`, for a site that has swizzled one of these parts. */
export const swizzledTheme = (root: string) =>
  [...PARTS.keys(), NAVBAR_TYPES].some((name) => moduleFile(join(themeFolder(root), name)))
    ? runtimeFile('swizzles/theme')
    : undefined;

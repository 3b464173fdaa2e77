import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unsupportedMessage } from './alternatives.ts';
import { isGenerated } from './generated/names.ts';
import { MODULES } from './modules.ts';
import { runtimeFile } from './runtimeFile.ts';
import { IMPORTED, PARTS } from './swizzles/parts.ts';
import { THEME_NAME } from './swizzles/themeName.ts';

const words = (text) => text.trim().split(/\s+/);

/** Every value that the type declarations of Docusaurus 3.10 export to a site's code. */
const EXPORTS = {
  '@docusaurus/theme-common': `
    Collapsible DraftBannerMessage DraftBannerTitle ErrorBoundaryError ErrorBoundaryErrorMessageFallback
    ErrorBoundaryTryAgainButton ErrorCauseBoundary HtmlClassNameProvider NavbarSecondaryMenuFiller
    PageMetadata ReactContextError SkipToContentFallbackId SkipToContentLink ThemeClassNames
    ThemedComponent UnlistedBannerMessage UnlistedBannerTitle UnlistedMetadata composeProviders
    createStorageSlot duplicates filterDocCardListItems groupBy isMultiColumnFooterLinks
    isRegexpStringMatch listStorageKeys listTagsByLetters mergeSearchParams mergeSearchStrings
    prefersReducedMotion processAdmonitionProps translateTagsPageTitle uniq useAnchorTargetClassName
    useClearQueryString useCollapsible useColorMode useContextualSearchFilters useCurrentSidebarCategory
    useDocsPreferredVersion useEvent useHistorySelector usePluralForm usePrevious usePrismTheme
    useQueryString useQueryStringList useSearchLinkCreator useSearchQueryString useStorageSlot
    useThemeConfig useWindowSize`,
  '@docusaurus/theme-common/internal': `
    AnnouncementBarProvider BlogAuthorNoPostsLabel BlogAuthorsListViewAllLabel CodeBlockContextProvider
    ColorModeProvider DEFAULT_SEARCH_TAG NavbarProvider PluginHtmlClassNameProvider
    ScrollControllerProvider TabsProvider TitleFormatterProvider containsLineNumbers
    createCodeBlockMetadata extractLeadingEmoji getLineNumbersStart getPrismCssVariables isSamePath
    parseCodeBlockTitle parseLanguage parseLines sanitizeTabsChildren splitNavbarItems
    translateBlogAuthorsListPageTitle useAlternatePageUtils useAnnouncementBar useBackToTopButton
    useBlogAuthorPageTitle useBlogTagsPostsPageTitle useCodeBlockContext useCodeWordWrap
    useDateTimeFormat useDocCardDescriptionCategoryItemsPlural useFilteredAndTreeifiedTOC
    useHideableNavbar useHistoryPopHandler useHistorySelector useHomePageRoute useLocalPathname
    useLocationChange useLockBodyScroll useNavbarMobileSidebar useNavbarSecondaryMenu
    useQueryStringValue useScrollController useScrollPosition useScrollPositionBlocker useSmoothScrollTo
    useTOCHighlight useTabs useTabsContextValue useTitleFormatter useTreeifiedTOC`,
  '@docusaurus/plugin-content-docs/client': `
    DocProvider DocSidebarItemsExpandedStateProvider DocsPreferredVersionContextProvider
    DocsSidebarProvider DocsVersionProvider filterDocCardListItems findFirstSidebarItemLink
    findSidebarCategory getDocsVersionSearchTag isActiveSidebarItem isVisibleSidebarItem
    useActiveDocContext useActivePlugin useActivePluginAndVersion useActiveVersion useAllDocsData
    useBreadcrumbsStructuredData useCurrentSidebarCategory useCurrentSidebarSiblings useDoc useDocById
    useDocRootMetadata useDocSidebarItemsExpandedState useDocVersionSuggestions
    useDocsContextualSearchTags useDocsData useDocsPreferredVersion useDocsPreferredVersionByPluginId
    useDocsSidebar useDocsVersion useDocsVersionCandidates useLatestVersion useLayoutDoc
    useLayoutDocsSidebar useSidebarBreadcrumbs useVersions useVisibleSidebarItems`,
  '@docusaurus/plugin-content-blog/client': `
    BlogPostProvider BlogSidebarItemList groupBlogSidebarItemsByYear useBlogListPageStructuredData
    useBlogMetadata useBlogPost useBlogPostStructuredData useVisibleBlogSidebarItems`,
  '@docusaurus/BrowserOnly': 'default',
  '@docusaurus/ComponentCreator': 'default',
  '@docusaurus/ErrorBoundary': 'default',
  '@docusaurus/ExecutionEnvironment': 'default',
  '@docusaurus/Head': 'default',
  '@docusaurus/Interpolate': 'default interpolate',
  '@docusaurus/Link': 'default',
  '@docusaurus/Noop': 'default',
  '@docusaurus/Translate': 'default translate',
  '@docusaurus/constants': 'DEFAULT_PLUGIN_ID',
  '@docusaurus/isInternalUrl': 'default hasProtocol',
  '@docusaurus/renderRoutes': 'default',
  '@docusaurus/router': 'Redirect matchPath useHistory useLocation',
  '@docusaurus/useBaseUrl': 'addBaseUrl default useBaseUrlUtils',
  '@docusaurus/useBrokenLinks': 'default',
  '@docusaurus/useDocusaurusContext': 'default',
  '@docusaurus/useGlobalData': 'default useAllPluginInstancesData usePluginData',
  '@docusaurus/useIsBrowser': 'default',
  '@docusaurus/useIsomorphicLayoutEffect': 'default',
  '@docusaurus/useRouteContext': 'default',
  '@docusaurus/theme-common/Details': 'Details',
};

const COMPONENTS = words(`
    Admonition Admonition/Icon/Danger Admonition/Icon/Info Admonition/Icon/Note Admonition/Icon/Tip
    Admonition/Icon/Warning Admonition/Layout Admonition/Type/Caution Admonition/Type/Danger
    Admonition/Type/Info Admonition/Type/Note Admonition/Type/Tip Admonition/Type/Warning
    Admonition/Types AnnouncementBar AnnouncementBar/CloseButton AnnouncementBar/Content BackToTopButton
    Blog/Components/Author Blog/Components/Author/Socials Blog/Pages/BlogAuthorsListPage
    Blog/Pages/BlogAuthorsPostsPage BlogArchivePage BlogLayout BlogListPage BlogListPage/StructuredData
    BlogListPaginator BlogPostItem BlogPostItem/Container BlogPostItem/Content BlogPostItem/Footer
    BlogPostItem/Footer/ReadMoreLink BlogPostItem/Header BlogPostItem/Header/Authors
    BlogPostItem/Header/Info BlogPostItem/Header/Title BlogPostItems BlogPostPage BlogPostPage/Metadata
    BlogPostPage/StructuredData BlogPostPaginator BlogSidebar BlogSidebar/Content BlogSidebar/Desktop
    BlogSidebar/Mobile BlogTagsListPage BlogTagsPostsPage CodeBlock CodeBlock/Buttons
    CodeBlock/Buttons/Button CodeBlock/Buttons/CopyButton CodeBlock/Buttons/WordWrapButton
    CodeBlock/Container CodeBlock/Content CodeBlock/Content/Element CodeBlock/Content/String
    CodeBlock/Layout CodeBlock/Line CodeBlock/Line/Token CodeBlock/Provider CodeBlock/Title CodeInline
    ColorModeToggle ContentVisibility ContentVisibility/Draft ContentVisibility/Unlisted Details
    DocBreadcrumbs DocBreadcrumbs/Items/Home DocBreadcrumbs/StructuredData DocCard DocCard/Description
    DocCard/Heading DocCard/Heading/Icon DocCard/Heading/Text DocCard/Layout DocCardList
    DocCategoryGeneratedIndexPage DocItem DocItem/Content DocItem/Footer DocItem/Layout DocItem/Metadata
    DocItem/Paginator DocItem/TOC/Desktop DocItem/TOC/Mobile DocPaginator DocRoot DocRoot/Layout
    DocRoot/Layout/Main DocRoot/Layout/Sidebar DocRoot/Layout/Sidebar/ExpandButton DocSidebar
    DocSidebar/Desktop DocSidebar/Desktop/CollapseButton DocSidebar/Desktop/Content DocSidebar/Mobile
    DocSidebarItem DocSidebarItem/Category DocSidebarItem/Html DocSidebarItem/Link DocSidebarItems
    DocTagDocListPage DocTagsListPage DocVersionBadge DocVersionBanner DocVersionRoot
    DocVersionSuggestions DocsRoot EditMetaRow EditThisPage Error ErrorPageContent Footer
    Footer/Copyright Footer/Layout Footer/LinkItem Footer/Links Footer/Links/MultiColumn
    Footer/Links/Simple Footer/Logo Heading Icon/Arrow Icon/Close Icon/Copy Icon/DarkMode Icon/Edit
    Icon/ExternalLink Icon/Home Icon/Language Icon/LightMode Icon/Menu Icon/Socials/Bluesky
    Icon/Socials/Default Icon/Socials/Email Icon/Socials/GitHub Icon/Socials/Instagram
    Icon/Socials/LinkedIn Icon/Socials/Mastodon Icon/Socials/StackOverflow Icon/Socials/Threads
    Icon/Socials/Twitch Icon/Socials/Twitter Icon/Socials/X Icon/Socials/YouTube Icon/Success
    Icon/SystemColorMode Icon/WordWrap LastUpdated Layout Layout/Provider Loading Logo MDXComponents
    MDXComponents/A MDXComponents/Code MDXComponents/Details MDXComponents/Heading MDXComponents/Img
    MDXComponents/Li MDXComponents/Pre MDXComponents/Ul MDXContent MDXPage Mermaid Navbar
    Navbar/ColorModeToggle Navbar/Content Navbar/Layout Navbar/Logo Navbar/MobileSidebar
    Navbar/MobileSidebar/Header Navbar/MobileSidebar/Layout Navbar/MobileSidebar/PrimaryMenu
    Navbar/MobileSidebar/SecondaryMenu Navbar/MobileSidebar/Toggle Navbar/Search NavbarItem
    NavbarItem/ComponentTypes NavbarItem/DefaultNavbarItem NavbarItem/DefaultNavbarItem/Desktop
    NavbarItem/DefaultNavbarItem/Mobile NavbarItem/DocNavbarItem NavbarItem/DocSidebarNavbarItem
    NavbarItem/DocsVersionDropdownNavbarItem NavbarItem/DocsVersionNavbarItem
    NavbarItem/DropdownNavbarItem NavbarItem/DropdownNavbarItem/Desktop
    NavbarItem/DropdownNavbarItem/Mobile NavbarItem/HtmlNavbarItem NavbarItem/LocaleDropdownNavbarItem
    NavbarItem/NavbarNavLink NavbarItem/SearchNavbarItem NotFound NotFound/Content PaginatorNavLink Root
    SearchBar SearchMetadata SiteMetadata SkipToContent TOC TOCCollapsible TOCCollapsible/CollapseButton
    TOCInline TOCItems TOCItems/Tree TabItem Tabs Tag TagsListByLetter TagsListInline ThemeProvider
    ThemeProvider/TitleFormatter ThemedImage prism-include-languages`);

const GENERATED = words(
  'client-modules codeTranslations docusaurus.config globalData i18n registry routes routesChunkNames site-metadata site-storage',
);

/** By the reason. */
const LEFT_OUT = {
  'Pages are fetched as data, so there is no table of routes or chunks': `
    @docusaurus/ComponentCreator @docusaurus/renderRoutes useDocRootMetadata useHomePageRoute
    @generated/client-modules @generated/registry @generated/routesChunkNames Loading`,
  'It is not in the declarations for sites, and useBaseUrlUtils does its work': 'addBaseUrl',
  'The router cannot hold back a step in the history': 'useHistoryPopHandler',
  'The hooks read the page on screen, so there is no context to provide': `
    BlogPostProvider DocProvider DocsSidebarProvider DocsVersionProvider TitleFormatterProvider
    ThemeProvider/TitleFormatter`,
  'Search keeps to the version and language by itself': `
    DEFAULT_SEARCH_TAG getDocsVersionSearchTag useContextualSearchFilters useDocsContextualSearchTags`,
  'It makes head tags, which the builder writes in Node': `
    useBlogListPageStructuredData useBlogPostStructuredData useBreadcrumbsStructuredData
    BlogListPage/StructuredData BlogPostPage/StructuredData DocBreadcrumbs/StructuredData`,
  'Code is parsed and highlighted at build time, and a block has no parts': `
    CodeBlockContextProvider containsLineNumbers createCodeBlockMetadata getLineNumbersStart
    getPrismCssVariables parseCodeBlockTitle parseLanguage parseLines useCodeBlockContext useCodeWordWrap
    prism-include-languages CodeBlock/*`,
  'The theme keeps this state inside its own tabs, navbar, sidebar or contents': `
    TabsProvider sanitizeTabsChildren useTabs useTabsContextValue useHideableNavbar useNavbarMobileSidebar
    useNavbarSecondaryMenu useScrollController useTOCHighlight DocSidebarItemsExpandedStateProvider
    useDocSidebarItemsExpandedState`,
  'The theme has no such feature': `
    useBackToTopButton BackToTopButton BlogSidebar BlogSidebar/* BlogSidebarItemList
    useVisibleBlogSidebarItems DocVersionSuggestions ContentVisibility ContentVisibility/*`,
  'It serves one of the pages of Docusaurus, which the theme draws itself': `
    BlogAuthorNoPostsLabel BlogAuthorsListViewAllLabel translateBlogAuthorsListPageTitle
    useBlogAuthorPageTitle useBlogTagsPostsPageTitle useBlogMetadata useDocCardDescriptionCategoryItemsPlural`,
  'It is a whole page, which is made from data that only its route has': `
    Blog/Pages/* BlogArchivePage BlogTagsListPage BlogTagsPostsPage DocCategoryGeneratedIndexPage DocRoot
    DocTagDocListPage DocTagsListPage DocVersionRoot DocsRoot TagsListByLetter`,
  'It is a piece of a part that the theme draws as one': `
    AnnouncementBar/* Blog/Components/* BlogListPaginator BlogPostItem/* BlogPostItems BlogPostPaginator
    DocBreadcrumbs/Items/Home DocCard/* DocRoot/Layout/* DocSidebar/Desktop/CollapseButton DocSidebarItem
    DocSidebarItem/* DocSidebarItems EditMetaRow Footer/* LastUpdated Navbar/* NavbarItem NavbarItem/*
    TOCCollapsible/CollapseButton TOCItems/Tree`,
};

const patterns = words(Object.values(LEFT_OUT).join(' '));
const matches = (pattern, name) =>
  pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : pattern === name;

const unsupported = [
  ...Object.entries(EXPORTS).flatMap(([module, names]) =>
    words(names)
      .filter((name) => !MODULES.get(module)?.[name])
      .map((name) => (name === 'default' ? module : name)),
  ),
  // A part with no module can still be wrapped.
  ...COMPONENTS.filter((name) => !MODULES.has(`@theme/${name}`) && !PARTS.has(name)),
  ...GENERATED.map((name) => `@generated/${name}`).filter((name) => !isGenerated(name)),
];

test('each name is supported, or is left out for a reason', () => {
  expect(unsupported.filter((name) => !patterns.some((pattern) => matches(pattern, name)))).toEqual([]);
});

test('no reason is given for a name that is supported', () => {
  expect(patterns.filter((pattern) => !unsupported.some((name) => matches(pattern, name)))).toEqual([]);
});

test('what stands in for each name exists', () => {
  const own = [...MODULES.values()].flatMap(Object.values).filter(([module]) => module.startsWith('.'));
  const isExported = ([module, name]) =>
    new RegExp(`^export (const|function|class) ${name}\\b`, 'm').test(
      readFileSync(runtimeFile(module), 'utf8'),
    );
  expect(own.filter((source) => !isExported(source))).toEqual([]);
});

test("each of the theme's components is known as one when it is swizzled", () => {
  const names = [...COMPONENTS, ...PARTS.keys(), ...IMPORTED].filter((name) => /^[A-Z]/.test(name));
  expect(names.filter((name) => !THEME_NAME.test(name))).toEqual([]);
  expect(['ApiItem', 'DocsHelp', 'Tagline'].filter((name) => THEME_NAME.test(name))).toEqual([]);
});

test('the suggested alternative fits the name', () => {
  expect(unsupportedMessage('useTabs', '@docusaurus/theme-common/internal')).toContain('Use "@theme/Tabs"');
  expect(unsupportedMessage('default', '@theme/NavbarItem')).toContain('themeConfig.navbar');
  expect(unsupportedMessage('default', '@theme/BackToTopButton')).toContain('as src/theme/BackToTopButton');
});

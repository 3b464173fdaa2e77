import { contentComponentNames } from '@lectern/theme/model';

/** By the name that is imported: the module that has it, and its name there. */
export type Exports = Record<string, [module: string, name: string]>;

const CLIENT = '@lectern/builder/client';
const THEME = '@lectern/theme';

/** A module that starts with a dot is a file in `runtime/`. `ours:theirs` renames an export. */
const from = (module: string, names: string): Exports =>
  Object.fromEntries(
    names.split(' ').map((written) => {
      const [ours = '', theirs = ours] = written.split(':');
      return [theirs, [module, ours]];
    }),
  );

/** Several names for one export of `runtime/common/react`. */
const aliasesOf = (ours: string, names: string) =>
  from('./common/react', names.replace(/\w+/g, `${ours}:$&`));

/** Modules with one export, which is the default one. Each is named as that export, or as `ours:theirs` says. */
const defaults = (prefix: string, module: string, names: string): Record<string, Exports> =>
  Object.fromEntries(
    Object.entries(from(module, names)).map(([name, source]) => [prefix + name, { default: source }]),
  );

const DOCS = {
  ...from(
    './docs/versions',
    'useAllDocsData useDocsData useActivePlugin useActivePluginAndVersion useVersions useLatestVersion useActiveVersion useActiveDocContext useDocVersionSuggestions useDocsPreferredVersion useDocsPreferredVersionByPluginId useDocsVersionCandidates useLayoutDoc useLayoutDocsSidebar',
  ),
  ...from('./docs/useDoc', 'useDoc'),
  ...from('./docs/useDocsVersion', 'useDocsVersion useDocById'),
  ...from(
    './docs/sidebars',
    'useDocsSidebar useSidebarBreadcrumbs useCurrentSidebarCategory useCurrentSidebarSiblings',
  ),
  ...from(
    './docs/sidebarItems',
    'findSidebarCategory findFirstSidebarItemLink isActiveSidebarItem isVisibleSidebarItem useVisibleSidebarItems filterDocCardListItems',
  ),
  ...aliasesOf('Passthrough', 'DocsPreferredVersionContextProvider'),
};

const BLOG = {
  ...from('./docs/useBlogPost', 'useBlogPost'),
  ...from('./common/lists', 'groupBlogSidebarItemsByYear'),
};

// Names have moved between these entries from one version to the next, so each of theme-common's has them all.
const COMMON = {
  ...DOCS,
  ...BLOG,
  ...from('./core/context', 'useThemeConfig'),
  ...from(
    './core/errors',
    'ErrorBoundaryTryAgainButton ErrorBoundaryError ErrorFallback:ErrorBoundaryErrorMessageFallback ErrorCauseBoundary',
  ),
  ...from(
    './common/address',
    'useHistorySelector useQueryString useQueryStringValue useQueryStringList useClearQueryString mergeSearchParams mergeSearchStrings useSearchQueryString useSearchLinkCreator useLocationChange useLocalPathname isSamePath',
  ),
  ...from('./common/classNames', 'ThemeClassNames'),
  ...from('./common/Collapsible', 'Collapsible useCollapsible'),
  ...from('./common/colorMode', 'useColorMode ThemedComponent'),
  ...from(
    './common/lists',
    'uniq duplicates groupBy listTagsByLetters isMultiColumnFooterLinks splitNavbarItems',
  ),
  ...from('./common/locale', 'usePluralForm useDateTimeFormat useAlternatePageUtils'),
  ...from('./common/metadata', 'PageMetadata HtmlClassNameProvider UnlistedMetadata'),
  ...from('./common/useTitleFormatter', 'useTitleFormatter'),
  ...from('./common/react', 'useEvent usePrevious composeProviders ReactContextError'),
  ...from(
    './common/shell',
    'SkipToContentFallbackId SkipToContentLink useAnnouncementBar NavbarSecondaryMenuFiller useAnchorTargetClassName',
  ),
  ...from('./common/storage', 'createStorageSlot useStorageSlot listStorageKeys'),
  ...from('./common/text', 'isRegexpStringMatch extractLeadingEmoji processAdmonitionProps'),
  ...from(
    './common/themeTexts',
    'translateTagsPageTitle UnlistedBannerTitle UnlistedBannerMessage DraftBannerTitle DraftBannerMessage',
  ),
  ...from('./common/toc', 'useTreeifiedTOC useFilteredAndTreeifiedTOC'),
  ...from('./common/usePrismTheme', 'usePrismTheme'),
  ...from(
    './common/viewport',
    'prefersReducedMotion useWindowSize useScrollPosition useScrollPositionBlocker useSmoothScrollTo useLockBodyScroll',
  ),
  ...aliasesOf(
    'Passthrough',
    'AnnouncementBarProvider ColorModeProvider NavbarProvider PluginHtmlClassNameProvider ScrollControllerProvider',
  ),
};

/** What stands in for each of Docusaurus's modules. */
export const MODULES: ReadonlyMap<string, Exports> = new Map(
  Object.entries({
    ...defaults(
      '@docusaurus/',
      './core/browser',
      'BrowserOnly ExecutionEnvironment useIsBrowser useIsomorphicLayoutEffect',
    ),
    ...defaults('@docusaurus/', './core/context', 'useDocusaurusContext'),
    ...defaults('@docusaurus/', './core/errors', 'ErrorBoundary'),
    ...defaults('@docusaurus/', './core/Link', 'Link useBrokenLinks'),
    ...defaults('@docusaurus/', './core/plugins', 'useRouteContext'),
    ...defaults('@docusaurus/', './common/react', 'Nothing:Noop'),
    ...defaults('@docusaurus/', CLIENT, 'Head'),
    '@docusaurus/Interpolate': from('./core/interpolate', 'Interpolate:default interpolate'),
    '@docusaurus/Translate': from('./core/translate', 'Translate:default translate'),
    '@docusaurus/constants': from('./core/plugins', 'DEFAULT_PLUGIN_ID'),
    '@docusaurus/isInternalUrl': from('./core/Link', 'isInternalUrl:default hasProtocol'),
    '@docusaurus/router': {
      ...from('./core/history', 'useHistory useLocation'),
      ...from('./core/router', 'Redirect matchPath'),
    },
    '@docusaurus/useBaseUrl': from('./core/baseUrl', 'withBaseUrl:default useBaseUrlUtils'),
    '@docusaurus/useGlobalData': from(
      './core/globalData',
      'useGlobalData:default useAllPluginInstancesData usePluginData',
    ),
    '@docusaurus/plugin-content-blog/client': BLOG,
    '@docusaurus/plugin-content-docs/client': DOCS,
    '@docusaurus/theme-common': COMMON,
    '@docusaurus/theme-common/internal': COMMON,
    '@docusaurus/theme-common/Details': from(THEME, 'Details'),

    ...defaults(
      '@theme/',
      THEME,
      `${contentComponentNames.join(' ')} NotFound NotFound:NotFound/Content ColorModeToggle ColorModeToggle:Navbar/ColorModeToggle`,
    ),
    ...defaults(
      '@theme/',
      THEME,
      'Admonition:Admonition/Layout Details:MDXComponents/Details Image:MDXComponents/Img',
    ),
    ...defaults('@theme/', CLIENT, 'TOCInline TOCInline:TOCItems ThemedImage'),
    ...defaults('@theme/', './components', 'Heading Heading:MDXComponents/Heading Layout'),
    ...defaults('@theme/', './core/errors', 'ErrorFallback:Error ErrorFallback:ErrorPageContent'),
    ...defaults('@theme/', './core/Link', 'Link:MDXComponents/A'),
    ...defaults('@theme/', './theme/Mermaid', 'Mermaid'),
    ...defaults('@theme/', './swizzles/navbarItems', 'builtInTypes:NavbarItem/ComponentTypes'),
    ...defaults('@theme/', './theme/cards', 'DocCard DocCardList'),
    ...defaults(
      '@theme/',
      './theme/content',
      'admonitionTypes:Admonition/Types CodeBlock Code:CodeInline MDXComponents',
    ),
    ...defaults('@theme/MDXComponents/', './theme/content', 'Code Li Pre Ul'),
    ...defaults(
      '@theme/Admonition/Type/',
      './theme/content',
      'NoteAdmonition:Note InfoAdmonition:Info TipAdmonition:Tip WarningAdmonition:Warning WarningAdmonition:Caution DangerAdmonition:Danger',
    ),
    ...defaults(
      '@theme/',
      './theme/navigation',
      'DocPaginator DocVersionBadge EditThisPage NavbarSearch:Navbar/Search PaginatorNavLink SearchBar TOC TOCCollapsible Tag TagsListInline',
    ),
    ...defaults('@theme/Admonition/Icon/', './theme/icons', 'Danger Info Note Tip Warning'),
    ...defaults(
      '@theme/Icon/',
      './theme/icons',
      'Arrow Close Copy DarkMode Edit ExternalLink Home Language LightMode Menu Success SystemColorMode WordWrap',
    ),
    ...defaults('@theme/Icon/Socials/', './theme/icons', 'Email Website:Default Website:LinkedIn'),
    ...defaults(
      '@theme/Icon/Socials/',
      './theme/brands',
      'Bluesky GitHub Instagram Mastodon StackOverflow Threads Twitch X X:Twitter YouTube',
    ),
    // The theme has these around every page already.
    ...defaults(
      '@theme/',
      './common/react',
      'Passthrough:Layout/Provider Passthrough:MDXContent Passthrough:Root Passthrough:ThemeProvider',
    ),
    ...defaults(
      '@theme/',
      './common/react',
      'Nothing:AnnouncementBar Nothing:Footer Nothing:Navbar Nothing:SearchMetadata Nothing:SiteMetadata Nothing:SkipToContent',
    ),
  }),
);

/** Whether Docusaurus itself would supply a module. Its other packages are ordinary ones. */
export const isDocusaurusModule = (specifier: string) =>
  MODULES.has(specifier) ||
  /^(@theme(-original|-init)?\/|@generated\/|@docusaurus\/(ComponentCreator|renderRoutes)$)/.test(specifier);

/** The usual spelling of an import: `@theme/X` for `@theme-original/X`, and no `/lib/…/index.js`. */
export const plainSpecifier = (specifier: string) =>
  specifier
    .replace(/^@theme-(original|init)\//, '@theme/')
    .replace(/^(@docusaurus\/[\w-]+)\/lib(\/client|\/internal)?(\/index)?(\.js)?$/, '$1$2');

/** The path in `!!raw-loader!./file`. */
export const rawImportPath = (specifier: string) => /^!*raw-loader[^!]*!(.+)$/.exec(specifier)?.[1];

export { ANNOUNCEMENT_KEY } from './announcement.ts';
export {
  askLimits,
  recentHistory,
  type AskEvent,
  type AskExchange,
  type AskRequest,
  type AskSource,
} from './askAi.ts';
export { baseUrlScript } from './baseUrlScript.ts';
export { bootScript } from './bootScript.ts';
export { codeMarkClasses, FOLDED_LINES } from './codeMarks.ts';
export type { PageFeedback } from './feedback.ts';
export { fetchInTime, inTime } from './fetchInTime.ts';
export type { FormerStorageKeys } from './formerChoices.ts';
export {
  COLOR_MODE_KEY,
  colorModeChoice,
  nextColorModeChoice,
  type ColorMode,
  type ColorModeChoice,
} from './colorMode.ts';
export {
  admonitionTypes,
  contentComponentNames,
  syntaxClasses,
  type AdmonitionType,
  type ContentComponentName,
  type ContentElement,
  type ContentNode,
  type ContentScope,
  type ContentSlot,
  type Json,
  type JsonObject,
} from './content.ts';
export { inlineJson } from './inlineJson.ts';
export { defaultLabels, formatLabel, type Labels } from './labels/index.ts';
export { DESKTOP_WIDTH, MAIN_ID, SCROLL_OFFSET, SIDEBAR_ID, WIDE_WIDTH } from './metrics.ts';
export type {
  CustomNavbarItem,
  DocNavbarItem,
  DocSidebarNavbarItem,
  DocsVersionDropdownNavbarItem,
  DocsVersionNavbarItem,
  DropdownNavbarItem,
  HtmlNavbarItem,
  LinkNavbarItem,
  LocaleDropdownNavbarItem,
  NavbarConfig,
  NavbarItem,
  SearchNavbarItem,
} from './navbar.ts';
export { navbarItemName } from './navbarItemError.ts';
export { resolveNavbarItem } from './resolveNavbarItem.ts';
export { overrideNames, type OverrideName } from './overrideNames.ts';
export type {
  Breadcrumb,
  DocPageData,
  DocsPlace,
  KnownPage,
  NotFoundPageData,
  PageData,
  PageLink,
  PageSummary,
  PageUpdate,
  SearchPageData,
  TagPageData,
  TagsPageData,
  TagSummary,
  TocEntry,
} from './page.ts';
export {
  decodePath,
  encodePath,
  isExternal,
  isSamePage,
  isWithin,
  normalizeRoute,
  splitHref,
  withBase,
  withoutBase,
} from './paths.ts';
export type {
  DataOptions,
  FileReaders,
  MarkdownOptions,
  ParsedFile,
  Place,
  ApiComparison,
  ChangedFile,
  Plugin,
  PluginComponent,
  PluginContent,
  PluginHost,
  PluginPage,
  PluginPageContent,
  PluginPageTools,
  PluginSidebarItem,
  Problem,
  TextFile,
} from './plugin.ts';
export {
  docSearchTag,
  MAX_QUERY_LENGTH,
  type AlgoliaOptions,
  type MarkedText,
  type Passage,
  type Quotation,
  type SearchCoverage,
  type SearchEngine,
  type SearchHit,
  type SearchRequest,
  type SearchResult,
  type SearchResults,
  type SearchSettings,
  type SearchVersions,
} from './search.ts';
export type { SearchRecord } from './searchRecord.ts';
export {
  holdsPage,
  type Sidebar,
  type SidebarBadge,
  type SidebarCategory,
  type SidebarHtml,
  type SidebarItem,
  type SidebarLink,
  type SidebarMore,
} from './sidebar.ts';
export type {
  AnnouncementBarConfig,
  Assistant,
  ColorModeConfig,
  DocsArea,
  DocsVersion,
  FooterColumn,
  FooterConfig,
  FooterLink,
  I18n,
  Locale,
  Logo,
  SiteData,
} from './site.ts';
export { createAnchors, slugify } from './slugs.ts';
export { describeValue, unknownKeysMessage, wrongValueMessage } from './valueMessages.ts';
export { latestVersion, preferredVersionKey } from './versions.ts';

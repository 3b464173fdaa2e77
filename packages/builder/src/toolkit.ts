// The types and helpers for writing a plugin. Lectern's own plugins import nothing else from the core.
export { z } from 'zod';
export { folderOptionsShape } from './node/config/folderOptionsShape.ts';
export { labelsSchema } from './node/config/labelsSchema.ts';
export { oneOf, patternSchema, validate } from './node/config/validate.ts';
export { fieldOf } from './node/model/fieldOf.ts';
export { htmlProps } from './node/content/compile/htmlProps.ts';
export { escapeMarkdown } from './node/content/compile/toMarkdown.ts';
export { findFences } from './node/content/parse/findFences.ts';
export { TagSet } from './node/content/TagSet.ts';
export { contentHash } from './node/files/hash.ts';
export { explainRunFailure, loadDataFile, runModule, type DataFile } from './node/files/loadDataFile.ts';
export { REPORT_MARKER } from './node/files/marker.ts';
export { pathFilter } from './node/files/pathFilter.ts';
export { findFile, isFile, isFolder, isInside, namesIn } from './node/files/paths.ts';
export { readText } from './node/files/readText.ts';
export type { Area, Conventions } from './node/model/area.ts';
export { BUILT_INS as builtInComponents } from './node/model/builtIns.ts';
export type {
  BuiltSite,
  CommandTools,
  LocalServer,
  LostLink,
  OldPage,
  PluginCommand,
} from './node/model/command.ts';
export type { MarkdownConfig } from './node/model/configParts.ts';
export type { DocsListing, ListedDoc, ListedSidebarItem } from './node/model/docsListing.ts';
export { escapeHtml, unescapeHtml } from './node/model/escape.ts';
export type { EditedPage, FolderOptions } from './node/model/folderOptions.ts';
export { isPlainPath, withSlashes } from './node/model/folderPath.ts';
export { formatCount } from './node/model/formatCount.ts';
export type { HeadTag } from './node/model/headTag.ts';
export { findPlace } from './node/model/lines.ts';
export { linkableAnchors } from './node/model/linkableAnchors.ts';
export type { LinkedPage, SitePage } from './node/model/page.ts';
export type {
  BundleAdditions,
  ConfigTools,
  FinishedSite,
  ImportMeaning,
  LecternPlugin,
  RequestHandler,
  ServedSite,
  SiteRoutes,
  ParsedSource,
  SourceFile,
  SourceText,
  WrittenSite,
} from './node/model/plugin.ts';
export type {
  CompiledFile,
  CompileOptions,
  Files,
  PageContent,
  PageDefinition,
  PageTools,
  SiteContent,
} from './node/model/pluginContent.ts';
export type {
  Branding,
  FontFace,
  PageFrontMatter,
  PageSource,
  SiteHost,
  SiteLocale,
} from './node/model/pluginHost.ts';
export { InputError, messageOf, UsageError } from './node/model/problem.ts';
export type { SidebarGenerator } from './node/model/sidebars.ts';
export { launchChromium } from './node/optional/launchChromium.ts';
export { requireOptional } from './node/optional/requireOptional.ts';

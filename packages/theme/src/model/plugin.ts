import type { ContentElement, ContentNode, Json, JsonObject } from './content.ts';
import type { DocPageData } from './page.ts';
import type { SearchRecord } from './searchRecord.ts';
import type { SidebarBadge } from './sidebar.ts';

/** Adds pages, files and components to a site. It runs in Node, when the site is built. */
export interface Plugin {
  name: string;
  load(site: PluginHost): PluginContent | Promise<PluginContent>;
  /** Gives the files of `outputs`, by path, once every page has loaded. */
  onFinish?(result: unknown, site: PluginHost): Record<string, string> | undefined;
  /** Tells `lectern diff` what a changed file, such as an API description, means. */
  onCompare?(file: ChangedFile): Promise<ApiComparison | undefined>;
}

/** A published file that differs between two builds. One that is new has no `before`, and one that is gone no `after`. */
export interface ChangedFile {
  /** Below the base, such as `/api/openapi.json`. */
  path: string;
  before?: string;
  after?: string;
}

/** What changed in an API. All of it is plain text. */
export interface ApiComparison {
  title: string;
  changes: {
    /** Whether a client that worked before may now fail. */
    isBreaking: boolean;
    /** The fields or parameters, such as `Customer.email`. */
    names?: string[];
    description: string;
    /** Such as `GET /customers`. */
    operations?: string[];
  }[];
}

/** A spot in one of the site's files. */
export interface Place {
  file: string;
  line: number;
}

export interface Problem extends Place {
  /** What is wrong, and how to fix it. */
  message: string;
  /** A broken link fails the build or not as `brokenLinks` says. A warning never does. */
  kind?: 'brokenLink' | 'warning';
}

/** What the builder offers. All the plugins of a site get the same object. */
export interface PluginHost extends FileReaders {
  /** The site's folder. */
  root: string;
  /** The language tag of the locale that is being built. Plugins load once for each. */
  lang: string;
  /** The language tags of all the site's locales. */
  languages: string[];
  /** The link to a route or a published file, with the base path. */
  url(path: string): string;
  /** Where the config file holds these words, one after another. */
  placeInConfig(...clues: string[]): Place;
  report(problem: Problem): void;
  /** The dev server loads the plugin again when this file changes. */
  watch(file: string): void;
  /** The end of an error message: the candidate that was likely meant, or else `advice`. */
  suggest(wanted: string, candidates: Iterable<string>, advice: string): string;
  /** Site variables. Mark a file's text, parse it, then fill each string: no value is read as syntax that way. */
  variables: { mark(source: string, file: string): string; fill(text: string): string };
  /** The theme's `CodeBlock`, highlighted. */
  codeBlock(code: string, language: string): ContentElement;
}

/**
 * Reads the site's files, by a path from its folder, and watches them. An error in a file is thrown. If the plugin does
 * not catch it, it is reported with that file and its line.
 */
export interface FileReaders {
  /** Reads UTF-8, or UTF-16 with a byte-order mark. */
  readText(path: string, options?: Pick<DataOptions, 'maxMegabytes'>): TextFile;
  /** Reads YAML or JSON, and fills in site variables. In place of a path, it takes text that is already at hand. */
  readData(from: string | Pick<TextFile, 'file' | 'text'>, options?: DataOptions): ParsedFile;
  /** The problems in an error that these two threw. Any other error has none. */
  problemsOf(error: unknown): Problem[];
}

export interface TextFile {
  /** The absolute path. */
  file: string;
  /** As written, without a byte-order mark and with `\n` line ends. */
  text: string;
  /** Where some text first occurs, if it does. */
  find(text: string): Place | undefined;
}

export interface ParsedFile extends TextFile {
  /** An empty file has none. Dates are strings, as written. */
  value: Json | undefined;
  /** Where a value is written, by its keys and indexes. For one that is missing, where its parent is. */
  placeOf(...path: (string | number)[]): Place;
}

export interface DataOptions {
  /** A larger file is refused. The default is 2. */
  maxMegabytes?: number;
  /** Under these keys, numbers and booleans stay text, so that `title: 1.10` keeps its zero. */
  textKeys?: readonly string[];
  /** Gives the value of a number that JavaScript would round, such as 9007199254740993. */
  longNumber?: (digits: string) => Json;
  /** Gives the value of any other number or boolean that JavaScript would spell differently, such as `01234` or `1.10`. */
  respelled?: (typed: string, value: number | boolean) => Json;
  /** Called for a key that a JSON object has twice. The last value is kept. In YAML that is an error. */
  onRepeatedKey?: (key: string, place: Place) => void;
}

export interface PluginContent {
  pages?: PluginPage[];
  /** Published as they are, by path below the base, such as `/api/openapi.json`. */
  files?: Record<string, string>;
  /** The paths that `onFinish` may write. `*` stands for any text. */
  outputs?: string[];
  /** Plugins that give the same name share one sidebar. */
  sidebar?: { name: string; items: PluginSidebarItem[] };
  /** Components that any page may use without an import. They expand at build time, and add no code to it. */
  components?: Record<string, PluginComponent>;
}

export interface PluginSidebarItem {
  label: string;
  route?: string;
  /** Makes it a link to a section of the page at `route`. */
  anchor?: string;
  /** For an item that has no `items`. */
  badge?: SidebarBadge;
  className?: string;
  items?: PluginSidebarItem[];
  /** With `false`, the items are always shown. */
  collapsible?: boolean;
}

export type PluginComponent = (use: {
  props: JsonObject;
  children: ContentNode[];
  place: Place;
  report(problem: Problem): void;
}) => ContentNode[];

export interface PluginPage {
  /** Below the base, not percent-encoded, with a slash at each end. */
  route: string;
  /** What an error about the whole page points at. */
  place: Place;
  /** The dev server calls this only when the page is asked for. */
  load(tools: PluginPageTools): PluginPageContent | Promise<PluginPageContent>;
}

export interface PluginPageTools {
  /** CommonMark as content. Its HTML is sanitised, its links are checked, and nothing in it is run. */
  markdown(text: string, options: MarkdownOptions): ContentNode[];
}

export interface MarkdownOptions {
  /** Where a link of the text is written. */
  placeOf(href: string): Place;
  /** Gives the link to use instead of the one that was written. */
  rewriteLink?(href: string): string;
  /** With `warning`, a broken link never fails the build. */
  brokenLinks?: 'warning';
  /** The level that the text's highest headings get. */
  headingLevel: number;
  /** Gives a heading its anchor. Without this, headings have none. */
  anchorOf?(heading: string): string;
}

export interface PluginPageContent
  extends
    Pick<DocPageData, 'title' | 'description' | 'lead' | 'fullWidth' | 'content'>,
    Partial<Pick<DocPageData, 'toc'>> {
  tabTitle?: string;
  /** Reached only by its address: left out of the sitemap and of search. */
  unlisted?: boolean;
  /** The path of a JavaScript file that exports the components in `content` which the theme does not have. */
  module?: string;
  anchors?: string[];
  /** Whether the page's code can lead a reader to an anchor that is not in its HTML. Links to it then pass the check. */
  reachesAnchor?: (anchor: string) => boolean;
  searchRecords?: SearchRecord[];
  /** The whole page as Markdown, from its title on. */
  markdown?: string;
}

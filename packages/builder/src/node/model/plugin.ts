import type { ApiComparison, ChangedFile, JsonObject } from '@lectern/theme/model';
import type { Code, Root } from 'mdast';
import type { z } from 'zod';
import type { RedirectRule } from '../../client/protocol.ts';
import type { Conventions } from './area.ts';
import type { DocsListing } from './docsListing.ts';
import type { SitePage } from './page.ts';
import type { Files, SiteContent } from './pluginContent.ts';
import type { SiteHost } from './pluginHost.ts';
import type { Place, Problem } from './problem.ts';

type Awaitable<Value> = Value | Promise<Value>;

/** A plugin's hooks, in the order in which they run. Each is optional, and all run in Node. */
export interface LecternPlugin {
  name: string;
  /** The keys of the config that belong to this plugin. It checks them itself. */
  configKeys?: string[];
  /**
   * Promises that `onSource` and `onCompile` depend only on the file that they are given and on this text, and do
   * nothing but change that file; and that `onWritten` edits no file. A build may then reuse what has not changed.
   */
  cacheKey?: string;
  /** Provides or changes the config, before it is checked. */
  onConfig?(tools: ConfigTools): Awaitable<void>;
  /** Adds pages, files and the like, once for each locale. */
  load?(site: SiteHost): Awaitable<SiteContent | void>;
  /** The same, once every plugin has loaded and the routes are known. */
  onLoaded?(routes: SiteRoutes, site: SiteHost): Awaitable<SiteContent | void>;
  /** Gives a page or partial another text, before it is parsed. */
  onSource?(file: SourceText, site: SiteHost): Awaitable<string | void>;
  /** Changes the syntax tree of a page or partial. */
  onCompile?(tree: Root, file: ParsedSource, site: SiteHost): Awaitable<void>;
  /** Says what an import in a page stands for. The first answer counts. */
  onImport?(specifier: string, place: Place, site: SiteHost): ImportMeaning | void;
  /** Reads and changes a compiled page. */
  onPage?(page: SitePage, site: SiteHost): Awaitable<void>;
  /** Adds to the bundler, which runs for the browser and for Node, but only if the site has code or styles of its own. */
  onBundle?(target: 'browser' | 'server', site: SiteHost): Awaitable<BundleAdditions | void>;
  /** Reads or replaces each HTML file. */
  onHtml?(file: { path: string; html: string }, site: SiteHost): Awaitable<string | void>;
  /** Sees every compiled page of a locale, and gives the files that `outputs` names. Pages are rendered meanwhile. */
  onFinish?(result: FinishedSite, site: SiteHost): Awaitable<Files | void>;
  /** Gives files for the top of the output, once a build has made every locale. */
  onBuildEnd?(): Awaitable<Files | void>;
  /** Works on a locale's files on disk, once the whole build is written and before it replaces the last one. */
  onWritten?(output: WrittenSite, site: SiteHost): Awaitable<void>;
  /** Tells `lectern diff` what a changed file, such as an API description, means. The first answer counts. */
  onCompare?(file: ChangedFile): Awaitable<ApiComparison | void>;
  /** Gives a handler that sees each request to `dev` and `preview` first. */
  onServe?(server: ServedSite): Awaitable<RequestHandler | void>;
}

export type HookName = Exclude<keyof LecternPlugin, 'name' | 'configKeys' | 'cacheKey'>;

export interface ConfigTools {
  /** The site's folder. */
  root: string;
  isDev: boolean;
  /** Undefined where the site has no `lectern.config.*`, and no plugin has provided a config. */
  readonly file: string | undefined;
  /** The config so far. It is not checked yet. */
  readonly config: Readonly<Record<string, unknown>>;
  /** Replaces these keys. The `onConfig` of a plugin that this adds runs too. */
  update(keys: Record<string, unknown>): void;
  /** Replaces the whole config with one that was read from another file. Errors find their line in `source`. */
  provide(data: { file: string; source: string; value: unknown }): void;
  setConventions(conventions: Partial<Conventions>): void;
  /** Checks a value from the config. Its faults are reported, and then the result is undefined. */
  check<Output>(schema: z.ZodType<Output>, value: unknown, subject: string): Output | undefined;
  placeInConfig(...clues: string[]): Place;
  report(problem: Problem): void;
}

export interface SiteRoutes {
  /** The routes of the pages so far. */
  pages: string[];
  /** Whether a page, a redirect or a file in `static/` has this route. */
  isTaken(route: string): boolean;
  /** The pages and sidebars of each version of each docs area. */
  listDocs(): DocsListing[];
  /** The sidebars that plugins have given so far, such as that of an API. */
  listPluginSidebars(): NonNullable<SiteContent['sidebar']>[];
  /** Whether the page at this route stands for a folder, as `index.md` does. */
  isIndex(route: string): boolean;
}

export interface SourceFile {
  file: string;
  frontMatter: JsonObject;
  report(problem: Problem): void;
}

export interface ParsedSource extends SourceFile {
  /** The code of a block. For an empty block with `file=`, it is read from that file. */
  codeOf(block: Code): string;
}

export interface SourceText extends SourceFile {
  /** With blank lines in place of the front matter. Move no line, so that errors point at the right one. */
  text: string;
}

export interface ImportMeaning {
  /** What to import instead, such as `./notes.txt?raw`. */
  specifier?: string;
  /** The default export is this built-in component, so a page that uses it needs no code. */
  component?: string;
  /** It exports functions that turn a path of the site into a URL. Calls in links and images are worked out at build time. */
  isUrlHelper?: boolean;
}

export interface BundleAdditions {
  /** What Vite takes as its `plugins`. Its own type would make every site need `@types/node`. */
  plugins?: (object | false | null | undefined)[];
  /** From a specifier, or its first segments, to a full path. */
  alias?: Record<string, string>;
  /** How to fix the import of a package that does not exist. */
  adviceFor?(specifier: string): string | undefined;
}

export interface FinishedSite {
  /** In the order of the sidebars, then the rest. */
  pages: SitePage[];
  /** By the route that each starts from. */
  redirects: ReadonlyMap<string, RedirectRule>;
  /** The files in `static/`, from the published path to the one on disk. */
  staticFiles: ReadonlyMap<string, string>;
}

export interface WrittenSite {
  /** The temporary folder that holds the locale's files. */
  folder: string;
  report(problem: Problem): void;
}

export interface ServedSite {
  base: string;
  /** The text of one of the site's files, by its path below the base. */
  read(path: string): Promise<string | undefined>;
}

/** With no response, the next handler is asked, and then the site's files. */
export type RequestHandler = (request: Request) => Awaitable<Response | undefined | void>;

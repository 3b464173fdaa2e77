import type { ApiComparison, ChangedFile, Problem } from '@lectern/theme/model';
import type { LecternPlugin } from './plugin.ts';
import type { SiteLocale } from './pluginHost.ts';

/** A page or a redirect of an earlier build. */
export interface OldPage {
  /** With the base, and not percent-encoded. */
  route: string;
  anchors: string[];
  /** Where the page is now, and what its anchors are now called, if that is known. */
  movedTo?: string;
  renamedAnchors?: ReadonlyMap<string, string>;
}

/** A URL, or with `anchor` a place on a page, that no longer resolves. */
export interface LostLink {
  route: string;
  anchor?: string;
  /** As a redirect in the config has it. Left out for a URL outside the base, which only the host can redirect. */
  from?: string;
  /** The likeliest target of that redirect. */
  to?: string;
}

/** A finished build on disk. */
export interface BuiltSite {
  folder: string;
  /** The path that the default locale is served under. */
  base: string;
  /** Those that were built. `folder` is where a locale's files are, such as `/fr`, and is empty for the default one. */
  locales: (SiteLocale & { title: string; base: string; folder: string })[];
  /** All plugins of the site, in the order in which they ran. */
  plugins: readonly LecternPlugin[];
  warnings: Problem[];
  /** Where the config has its redirects, in words. */
  redirectsPlace: string;
  /** Whether a route, with the base, belongs to a locale that was built. */
  covers(route: string): boolean;
  /** What `lectern check` would report for this page. */
  findLost(old: OldPage): LostLink[];
  /** Calls the plugins' `onCompare`. */
  compare(file: ChangedFile): Promise<ApiComparison | undefined>;
}

export interface LocalServer {
  /** Such as `http://localhost:40123`, without the base. */
  origin: string;
  close(): Promise<void>;
}

/** What the core provides to a command in a plugin's folder, such as `lectern diff`. */
export interface CommandTools {
  /** The site's folder. */
  root: string;
  /** Shows what is being done, once the command has run for a moment. */
  progress(step: string, done?: number, total?: number): void;
  /** Prints a line, in place of the progress. */
  print(text: string): void;
  /** A new empty folder, which is removed when the process ends, also after Ctrl+C. */
  tempFolder(): string;
  /**
   * Builds the site into a temporary folder, with `plugins` after its own and the default ones. It follows `--base`,
   * `--locale` and `--broken-links`. A build that fails throws an `InputError` with its problems.
   */
  build(options?: {
    plugins?: LecternPlugin[];
    /** Without `--locale`, only the default locale is built. */
    isOneLocale?: boolean;
    /** Takes the place of `--broken-links`. */
    brokenLinks?: 'warn';
  }): Promise<BuiltSite>;
  /**
   * Builds another site with the same `--base` and `--locale`, in a process of its own, and gives the output folder.
   * Broken links do not fail it. If it fails, a `UsageError` has what it printed.
   */
  buildOther(
    root: string,
    options: { cwd: string; env: Record<string, string | undefined> },
  ): Promise<string>;
  /** Serves a build on a free port of loopback. */
  serve(folder: string): Promise<LocalServer>;
}

/** What `plugins/<name>/command.ts` exports as `run`. It throws an `InputError` or a `UsageError`, or gives the exit code. */
export type PluginCommand<Options> = (tools: CommandTools, options: Options) => Promise<number | void>;

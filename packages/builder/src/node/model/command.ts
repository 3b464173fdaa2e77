import type { LecternPlugin } from './plugin.ts';
import type { SiteLocale } from './pluginHost.ts';

/** A finished build on disk. */
export interface BuiltSite {
  folder: string;
  /** The path that the default locale is served under. */
  base: string;
  /** Those that were built. `folder` is where a locale's files are, such as `/fr`, and is empty for the default one. */
  locales: (SiteLocale & { title: string; base: string; folder: string })[];
  /** All plugins of the site, in the order in which they ran. */
  plugins: readonly LecternPlugin[];
}

export interface LocalServer {
  /** Such as `http://localhost:40123`, without the base. */
  origin: string;
  close(): Promise<void>;
}

/** What the core lends to a command that lives in a plugin's folder, such as `lectern diff`. */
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
  }): Promise<BuiltSite>;
  /** Serves a build on a free port of loopback. */
  serve(folder: string): Promise<LocalServer>;
}

/** What `plugins/<name>/command.ts` exports as `run`. It throws an `InputError` or a `UsageError`, or gives the exit code. */
export type PluginCommand<Options> = (tools: CommandTools, options: Options) => Promise<number | void>;

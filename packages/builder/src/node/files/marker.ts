import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Marks a folder as an output of Lectern, which a later build may replace. */
export const MARKER_FILE = '.lectern-output.json';

/** Marks a folder as a report of `lectern diff`, so that its `summary.md` is not taken for a page. @internal */
export const REPORT_MARKER = '.lectern-diff';

export interface Marker {
  base: string;
  trailingSlash?: boolean;
  /** The names of the plugins that answer requests, which `preview` then needs. */
  servedBy?: string[];
}

export const isOutputFolder = (folder: string) => existsSync(join(folder, MARKER_FILE));

export const isReportFolder = (folder: string) => existsSync(join(folder, REPORT_MARKER));

/** Undefined where the file is damaged. */
export function readMarker(folder: string): Marker | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, MARKER_FILE), 'utf8'));
  } catch {
    return undefined;
  }
}

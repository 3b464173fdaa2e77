import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Marks a folder as an output of Lectern, which a later build may replace. */
export const MARKER_FILE = '.lectern-output.json';

export interface Marker {
  base: string;
  trailingSlash?: boolean;
  /** The names of the plugins that answer requests, which `preview` then needs. */
  servedBy?: string[];
}

export const isOutputFolder = (folder: string) => existsSync(join(folder, MARKER_FILE));

/** Undefined where the file is damaged. */
export function readMarker(folder: string): Marker | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, MARKER_FILE), 'utf8'));
  } catch {
    return undefined;
  }
}

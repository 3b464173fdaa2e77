import type { Place, Problem } from '@lectern/theme/model';
import { findPlace, type DataFile } from '../../../toolkit.ts';

/** Warnings about the parts of a Docusaurus site that are not built. */
export class Omissions {
  readonly notices: Problem[] = [];
  private readonly config: DataFile;

  constructor(config: DataFile) {
    this.config = config;
  }

  at(place: Place, what: string): void {
    this.notices.push({ ...place, kind: 'warning', message: `${what} is not supported, and is left out.` });
  }

  /** Adds a notice with its own message. `clues` are the keys that lead to its line. An error stops the build. */
  explain(kind: 'warning' | 'error', message: string, ...clues: string[]): void {
    const place = findPlace(this.config.file, this.config.source, clues);
    this.notices.push({ ...place, message, ...(kind === 'warning' && { kind }) });
  }

  inConfig(what: string, ...clues: string[]): void {
    this.at(findPlace(this.config.file, this.config.source, clues), what);
  }
}

import { linkSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export type WriteJob = {
  file: string;
  /** The same path in the last build, if the two may share a file that has not changed. */
  earlier?: string;
} & ({ content: string | Uint8Array } | { source: string });

// A copy is written as a new file, so that a read-only source does not make a read-only output.
const contentOf = (job: WriteJob) => ('source' in job ? readFileSync(job.source) : job.content);

/** Writes the files of one build, on the thread that calls it. */
export class JobWriter {
  private readonly folders = new Set<string>();
  /** These share their bytes with the last build, so they must not be written to. */
  private readonly linked = new Set<string>();
  /** The mode of a file that this process has just written. */
  private usualMode: number | undefined;

  write(job: WriteJob): void {
    const folder = dirname(job.file);
    if (!this.folders.has(folder)) mkdirSync(folder, { recursive: true });
    this.folders.add(folder);
    // On a file system that ignores case, two paths may be one file.
    const name = job.file.normalize().toLowerCase();
    if (this.linked.has(name)) rmSync(job.file, { force: true });
    if (job.earlier !== undefined && this.linkIfSame(job, job.earlier)) return void this.linked.add(name);
    writeFileSync(job.file, contentOf(job));
    this.usualMode ??= lstatSync(job.file).mode;
  }

  /** Makes a hard link to an unchanged file of the last build. That saves writing it, and later deleting it. */
  private linkIfSame(job: WriteJob, earlier: string): boolean {
    try {
      const found = lstatSync(earlier, { throwIfNoEntry: false });
      if (!found || found.mode !== this.usualMode) return false;
      if (!('source' in job && job.source === earlier)) {
        const content = contentOf(job);
        const bytes = typeof content === 'string' ? Buffer.from(content) : content;
        if (found.size !== bytes.length || !readFileSync(earlier).equals(bytes)) return false;
      }
      linkSync(earlier, job.file);
      return true;
    } catch {
      // Some file systems have no links.
      return false;
    }
  }
}

import { linkSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parentPort } from 'node:worker_threads';
import type { WriteJob } from './FileWriter.ts';

const folders = new Set<string>();
/** These share their bytes with the last build, so they must not be written to. */
const linked = new Set<string>();
/** That of a file which this process has just written. */
let usualMode: number | undefined;

// A copy is written anew, so that a read-only source does not make a read-only output.
const contentOf = (job: WriteJob) => ('source' in job ? readFileSync(job.source) : job.content);

/** Gives an unchanged file of the last build a second name. That spares writing it, and later deleting it. */
function linkIfSame(job: WriteJob, earlier: string): boolean {
  try {
    const found = lstatSync(earlier, { throwIfNoEntry: false });
    if (!found || found.mode !== usualMode) return false;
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

function write(job: WriteJob): void {
  const folder = dirname(job.file);
  if (!folders.has(folder)) mkdirSync(folder, { recursive: true });
  folders.add(folder);
  // Where capitals make no difference, two paths may be one file.
  const name = job.file.normalize().toLowerCase();
  if (linked.has(name)) rmSync(job.file, { force: true });
  if (job.earlier !== undefined && linkIfSame(job, job.earlier)) return void linked.add(name);
  writeFileSync(job.file, contentOf(job));
  usualMode ??= lstatSync(job.file).mode;
}

parentPort?.on('message', (jobs: WriteJob[] | 'finish') => {
  if (jobs === 'finish') parentPort?.close();
  else for (const job of jobs) write(job);
});

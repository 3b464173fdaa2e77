import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

export type WriteJob = {
  file: string;
  /** The same path in the last build, if the two may share a file that has not changed. */
  earlier?: string;
} & ({ content: string | Uint8Array } | { source: string });

/** Waking the thread costs about as much as writing a file. */
const JOBS_PER_MESSAGE = 32;

/** Writes files on another thread, in the order given, and stops at the first that fails. */
export class FileWriter {
  private readonly thread = new Worker(new URL('writerThread.js', import.meta.url));
  private readonly ended = once(this.thread, 'exit');
  private jobs: WriteJob[] = [];

  constructor() {
    // `finish` reports it.
    this.ended.catch(() => {});
  }

  add(job: WriteJob): void {
    if (this.jobs.push(job) === JOBS_PER_MESSAGE) this.send();
  }

  /** Resolves when every file is written, or rejects with what went wrong. */
  async finish(): Promise<void> {
    this.send();
    this.thread.postMessage('finish');
    await this.ended;
  }

  /** Drops what is not written yet. A file that is being written may still be completed. */
  stop(): Promise<unknown> {
    return this.thread.terminate();
  }

  private send(): void {
    this.thread.postMessage(this.jobs);
    this.jobs = [];
  }
}

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { JobWriter, type WriteJob } from './JobWriter.ts';

/** Starting the thread costs more than writing this many files. */
const JOBS_FOR_THREAD = 128;
/** Waking the thread costs about as much as writing a file. */
const JOBS_PER_MESSAGE = 32;

/** Writes files in the order given, and stops at the first that fails. If there are many, another thread does it. */
export class FileWriter {
  private thread: Worker | undefined;
  private ended: Promise<unknown> | undefined;
  private readonly jobs: WriteJob[] = [];

  add(job: WriteJob): void {
    if (this.jobs.push(job) < (this.thread ? JOBS_PER_MESSAGE : JOBS_FOR_THREAD)) return;
    (this.thread ??= this.startThread()).postMessage(this.jobs.splice(0));
  }

  /** Resolves when every file is written, or rejects with what went wrong. */
  async finish(): Promise<void> {
    const jobs = this.jobs.splice(0);
    if (this.thread) {
      this.thread.postMessage(jobs);
      this.thread.postMessage('finish');
      await this.ended;
    } else {
      const writer = new JobWriter();
      for (const job of jobs) writer.write(job);
    }
  }

  /** Drops what is not written yet. A file that is being written may still be completed. */
  async stop(): Promise<void> {
    await this.thread?.terminate();
  }

  private startThread(): Worker {
    const thread = new Worker(new URL('writerThread.js', import.meta.url));
    this.ended = once(thread, 'exit');
    // `finish` awaits this promise, and reports the error.
    this.ended.catch(() => {});
    return thread;
  }
}

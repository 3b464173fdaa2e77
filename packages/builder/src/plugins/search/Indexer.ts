import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { SiteHost } from '../../toolkit.ts';
import type { IndexRequest } from './indexThread.ts';

/** Makes one index on a thread of its own. Started early, it loads its code and its cache while pages compile. */
export class Indexer {
  private readonly thread: Worker;
  private readonly ended: Promise<unknown>;
  private files: [string, string][] = [];

  constructor({ cacheFolder, locale }: SiteHost) {
    const workerData = cacheFolder && join(cacheFolder, `search-${locale.code}`);
    this.thread = new Worker(new URL('indexThread.js', import.meta.url), { workerData });
    this.ended = once(this.thread, 'exit');
    // `index` awaits this promise, and reports the error.
    this.ended.catch(() => {});
    // A failed build may never call `index`, and the thread must not keep the process alive.
    this.thread.unref();
  }

  async index(...request: IndexRequest): Promise<[string, string][]> {
    this.thread.on('message', (files) => (this.files = files)).ref();
    this.thread.postMessage(request);
    await this.ended;
    return this.files;
  }
}

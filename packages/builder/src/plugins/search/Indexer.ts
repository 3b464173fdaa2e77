import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { SiteHost } from '../../toolkit.ts';
import type { IndexRequest } from './prepareIndexing.ts';

/** For a site with fewer pages, starting a thread costs more than making the index. */
export const PAGES_FOR_THREAD = 16;

/** By default, V8 lets the space for new objects grow to over 100 MB, just when the build needs the most memory. */
const THREAD_LIMITS = { maxYoungGenerationSizeMb: 12 };

const cacheFileOf = ({ cacheFolder, locale }: SiteHost) =>
  cacheFolder && join(cacheFolder, `search-${locale.code}`);

export async function indexWithoutThread(site: SiteHost, request: IndexRequest): Promise<[string, string][]> {
  const { prepareIndexing } = await import('./prepareIndexing.ts');
  return prepareIndexing(cacheFileOf(site))(request);
}

/** Makes one index on a thread of its own. Started early, it loads its code and its cache while pages compile. */
export class Indexer {
  private readonly thread: Worker;
  private readonly ended: Promise<unknown>;
  private files: [string, string][] = [];

  constructor(site: SiteHost) {
    this.thread = new Worker(new URL('indexThread.js', import.meta.url), {
      workerData: cacheFileOf(site),
      resourceLimits: THREAD_LIMITS,
    });
    this.ended = once(this.thread, 'exit');
    // `index` awaits this promise, and reports the error.
    this.ended.catch(() => {});
    // A failed build may never call `index`, and the thread must not keep the process alive.
    this.thread.unref();
  }

  async index(request: IndexRequest): Promise<[string, string][]> {
    this.thread.on('message', (files) => (this.files = files)).ref();
    this.thread.postMessage(request);
    await this.ended;
    return this.files;
  }
}

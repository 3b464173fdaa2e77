import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { escapeHtml } from '../../model/escape.ts';
import type { Highlight } from '../../model/site.ts';
import { highlight as highlightNow } from './highlight.ts';

const BLOCKS_PER_MESSAGE = 32;

/** Colours the lines of each result in place, as the answers arrive. */
class HighlightThread {
  private readonly thread = new Worker(new URL('highlightThread.js', import.meta.url));
  private readonly ended = once(this.thread, 'exit');
  private readonly sent: string[][][] = [];

  constructor() {
    // If the thread fails, `finish` throws the error.
    this.ended.catch(() => {});
    this.thread.on('message', (coloured: string[]) => {
      for (const [index, lines] of this.sent.shift()?.entries() ?? [])
        Object.assign(lines, coloured[index]?.split('\n'));
    });
  }

  send(blocks: Parameters<Highlight>[], results: string[][]): void {
    this.thread.postMessage(blocks);
    this.sent.push(results);
  }

  async finish(): Promise<void> {
    this.thread.postMessage('finish');
    await this.ended;
  }
}

/**
 * Lends `compile` a highlighter that works on another thread, since code is a third of a page's cost. The lines that
 * it gives are plain at first, and have their colours once this resolves.
 */
export async function withBackgroundHighlight(
  compile: (highlight: Highlight) => Promise<void>,
): Promise<void> {
  let thread: HighlightThread | undefined;
  let blocks: Parameters<Highlight>[] = [];
  let results: string[][] = [];

  function send() {
    (thread ??= new HighlightThread()).send(blocks, results);
    [blocks, results] = [[], []];
  }

  try {
    await compile((lines, language) => {
      const plain = lines.map(escapeHtml);
      results.push(plain);
      if (blocks.push([lines, language]) === BLOCKS_PER_MESSAGE) send();
      return plain;
    });
    if (thread) send();
    // A few blocks, as after one edit, cost less than starting a thread.
    for (const [index, block] of blocks.entries())
      Object.assign(results[index] ?? [], highlightNow(...block));
  } finally {
    await thread?.finish();
  }
}

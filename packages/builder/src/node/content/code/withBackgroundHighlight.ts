import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { escapeHtml } from '../../model/escape.ts';
import type { Highlight } from '../../model/site.ts';

const BLOCKS_PER_MESSAGE = 32;

/**
 * Lends `compile` a highlighter that works on another thread, since code is a third of a page's cost. The lines that
 * it gives are plain at first, and have their colours once this resolves.
 */
export async function withBackgroundHighlight(
  compile: (highlight: Highlight) => Promise<void>,
): Promise<void> {
  const thread = new Worker(new URL('highlightThread.js', import.meta.url));
  const sent: string[][][] = [];
  let blocks: Parameters<Highlight>[] = [];
  let results: string[][] = [];

  thread.on('message', (coloured: string[]) => {
    for (const [index, lines] of sent.shift()?.entries() ?? [])
      Object.assign(lines, coloured[index]?.split('\n'));
  });

  function send() {
    thread.postMessage(blocks);
    sent.push(results);
    [blocks, results] = [[], []];
  }

  const highlight: Highlight = (lines, language) => {
    const plain = lines.map(escapeHtml);
    results.push(plain);
    if (blocks.push([lines, language]) === BLOCKS_PER_MESSAGE) send();
    return plain;
  };

  const compiled = compile(highlight).finally(() => {
    send();
    thread.postMessage('finish');
  });
  await Promise.all([compiled, once(thread, 'exit')]);
}

import { parentPort } from 'node:worker_threads';
import type { Highlight } from '../../model/site.ts';
import { highlight } from './highlight.ts';

parentPort?.on('message', (blocks: Parameters<Highlight>[] | 'finish') => {
  if (blocks === 'finish') parentPort?.close();
  else parentPort?.postMessage(blocks.map((block) => highlight(...block).join('\n')));
});

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parentPort } from 'node:worker_threads';
import type { WriteJob } from './FileWriter.ts';

const folders = new Set<string>();

parentPort?.on('message', (jobs: WriteJob[] | 'finish') => {
  if (jobs === 'finish') return parentPort?.close();
  for (const job of jobs) {
    const folder = dirname(job.file);
    if (!folders.has(folder)) mkdirSync(folder, { recursive: true });
    folders.add(folder);
    // A copy is written anew, so that a read-only source does not make a read-only output.
    writeFileSync(job.file, 'source' in job ? readFileSync(job.source) : job.content);
  }
});

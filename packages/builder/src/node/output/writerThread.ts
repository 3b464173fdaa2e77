import { parentPort } from 'node:worker_threads';
import { JobWriter, type WriteJob } from './JobWriter.ts';

const writer = new JobWriter();

parentPort?.on('message', (jobs: WriteJob[] | 'finish') => {
  if (jobs === 'finish') parentPort?.close();
  else for (const job of jobs) writer.write(job);
});

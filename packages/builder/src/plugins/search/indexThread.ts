import { parentPort, workerData } from 'node:worker_threads';
import { indexFiles } from './indexFiles.ts';

const input: Parameters<typeof indexFiles> = workerData;
parentPort?.postMessage([...indexFiles(...input)]);

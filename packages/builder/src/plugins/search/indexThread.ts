import { parentPort, workerData } from 'node:worker_threads';
import { prepareIndexing } from './prepareIndexing.ts';

const makeIndex = prepareIndexing(workerData);
parentPort?.once('message', (request) => parentPort?.postMessage(makeIndex(request)));

import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const LARGE_HEAP = 200 * 1024 * 1024;

/**
 * V8 lets its heap grow to several times what is in use, and the bundler needs 400 MB beside it. So a large build
 * drops its garbage first, and from then on collects sooner. A small build would only lose time by that.
 */
export function releaseMemory(): void {
  if (process.memoryUsage().heapUsed < LARGE_HEAP) return;
  setFlagsFromString('--heap-growing-percent=50');
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

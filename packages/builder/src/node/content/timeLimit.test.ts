import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';

/** Runs steps in a process of its own, which can be paused and signalled. Gives what each returned or threw. */
async function outcomesOf(...steps: string[]): Promise<string[]> {
  const code = `
    import { spawnSync } from 'node:child_process';
    import { Worker } from 'node:worker_threads';
    import { createJiti } from ${JSON.stringify(import.meta.resolve('jiti'))};
    const jiti = createJiti(${JSON.stringify(import.meta.url)});
    const { withinTimeLimit } = await jiti.import('./timeLimit.ts');
    const { Watchdog } = await jiti.import('./watchdog.ts');
    function spin(seconds) {
      for (const start = process.cpuUsage(); process.cpuUsage(start).user < seconds * 1e6; );
      return 'done';
    }
    for (const step of [${steps.map((step) => `() => { ${step} }`).join()}]) {
      try {
        console.log(withinTimeLimit('a.md', Infinity, step));
      } catch (error) {
        console.log(error.message);
      }
    }`;
  const flags = ['--input-type=module', '--eval', code];
  const { stdout } = await promisify(execFile)(process.execPath, flags);
  return stdout.trim().split('\n');
}

describe.skipIf(process.platform === 'win32').concurrent('the time limit', () => {
  test('does not count a pause that is longer than it', async () => {
    const pause = "spawnSync('sh', ['-c', 'kill -STOP $PPID; sleep 5; kill -CONT $PPID'])";
    expect(await outcomesOf(`spin(0.3); ${pause}; return spin(0.3)`)).toEqual(['done']);
  });

  test.runIf(process.platform === 'linux')('does not count the work of other threads', async () => {
    const work =
      'while (process.cpuUsage().user < workerData.until); Atomics.store(workerData.flag, 0, 1); Atomics.notify(workerData.flag, 0)';
    const step = `
      const workerData = { flag: new Int32Array(new SharedArrayBuffer(4)), until: process.cpuUsage().user + 2e6 };
      new Worker("const { workerData } = require('node:worker_threads'); ${work}", { eval: true, execArgv: [], workerData });
      new Watchdog('SIGKILL').run(() => Atomics.wait(workerData.flag, 0, 0), 1);
      return 'done';`;
    expect(await outcomesOf(step)).toEqual(['done']);
  });

  test('stops a regular expression that never ends, and lets the next step run', async () => {
    expect(await outcomesOf("/(a+)+b/.test('a'.repeat(100))", 'return spin(0.3)')).toEqual([
      expect.stringContaining('could not be read in 4 seconds'),
      'done',
    ]);
  });
});

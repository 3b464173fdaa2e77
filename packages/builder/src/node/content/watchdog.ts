import { existsSync, realpathSync } from 'node:fs';
import { Worker } from 'node:worker_threads';

/** For each step of reading one page. */
export const TIME_LIMIT_SECONDS = 4;

/**
 * The watching thread. It is started from its own text, so it can use nothing from this module. `state` holds the
 * number of the running step (0 for none, -1 once the signal is due) and that step's limit in seconds.
 */
function watch(state: Int32Array, signal: NodeJS.Signals, statFile: string | undefined): void {
  function cpuSeconds(): number {
    if (!statFile) return (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
    const stat = process.getBuiltinModule('node:fs').readFileSync(statFile, 'utf8');
    // User and system time, in hundredths of a second. See proc_pid_stat(5).
    const [user, system] = stat.slice(stat.lastIndexOf(')')).split(' ').slice(12);
    return (Number(user) + Number(system)) / 100;
  }

  for (;;) {
    const step = Atomics.load(state, 0);
    const [cpuAtStart, clockAtStart] = [cpuSeconds(), performance.now()];
    while (Atomics.wait(state, 0, step, step > 0 ? 100 : Infinity) === 'timed-out') {
      // Where other threads are counted too, the step still cannot have used more than the clock shows.
      const seconds = Math.min(cpuSeconds() - cpuAtStart, (performance.now() - clockAtStart) / 1e3);
      if (seconds >= Atomics.load(state, 1) && Atomics.compareExchange(state, 0, step, -1) === step)
        process.kill(process.pid, signal);
    }
  }
}

/** Linux tells the CPU time of one thread. Elsewhere, that of the whole process stands in. */
const THREAD_STAT = '/proc/thread-self/stat';

/** Sends this process a signal when a step has used too much CPU time. Time spent paused or waiting does not count. */
export class Watchdog {
  private readonly state = new Int32Array(new SharedArrayBuffer(8));
  private steps = 0;

  constructor(signal: NodeJS.Signals) {
    const code = `(${watch.toString()})(...require('node:worker_threads').workerData)`;
    const statFile = existsSync(THREAD_STAT) ? realpathSync(THREAD_STAT) : undefined;
    new Worker(code, { eval: true, execArgv: [], workerData: [this.state, signal, statFile] }).unref();
  }

  /** Runs a step for up to a whole number of seconds. The signal, if it is sent, must stop the step or the process. */
  run<Result>(work: () => Result, seconds = TIME_LIMIT_SECONDS): Result {
    const step = ++this.steps;
    Atomics.store(this.state, 1, seconds);
    Atomics.store(this.state, 0, step);
    Atomics.notify(this.state, 0);
    try {
      return work();
    } finally {
      // A signal that is already on its way must not arrive during other work.
      if (Atomics.compareExchange(this.state, 0, step, 0) !== step) Atomics.wait(this.state, 0, -1);
    }
  }

  /** Call this after a step was stopped. Tells whether it was the watchdog that stopped it. */
  reset(): boolean {
    return Atomics.exchange(this.state, 0, 0) === -1;
  }
}

import type { Progress } from '../output/progress.ts';

/** A build that is over sooner than this, in ms, prints only its summary. */
const QUIET_TIME = 2000;
/** How often a log, which cannot redraw a line, gets another one. */
const LOG_INTERVAL = 2000;
const REDRAW_INTERVAL = 100;

export function createProgress(): { report: Progress; clear: () => void } {
  const { isTTY } = process.stdout;
  let next = performance.now() + QUIET_TIME;
  const clear = () => void (isTTY && process.stdout.write('\r\x1b[K'));
  return {
    clear,
    report(step, done, total) {
      if (performance.now() < next) return;
      const line = total === undefined ? `${step}…` : `${step}… ${done}/${total}`;
      clear();
      process.stdout.write(isTTY ? line : `${line}\n`);
      next = performance.now() + (isTTY ? REDRAW_INTERVAL : LOG_INTERVAL);
    },
  };
}

// Loaded with --require. At exit it writes the CPU time of the process and of its main thread to $CPU_TIME_FILE.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

/** User and system time, in clock ticks. */
function ticksIn(file) {
  const fields = readFileSync(file, 'utf8').split(') ').at(-1).split(' ');
  return Number(fields[11]) + Number(fields[12]);
}

// Only Linux tells a thread's time on every version of Node.
if (isMainThread && existsSync('/proc/thread-self/stat'))
  process.on('exit', () => {
    const ticks = { main: ticksIn('/proc/thread-self/stat'), all: ticksIn('/proc/self/stat') };
    writeFileSync(process.env.CPU_TIME_FILE, JSON.stringify(ticks));
  });

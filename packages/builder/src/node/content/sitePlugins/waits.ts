// A remark or rehype plugin may wait until it has seen another page. That works in a bundler, which compiles many
// pages at once. Lectern compiles one at a time, so it has to notice the wait and start the next page.

/** After this many ms, a plugin counts as waiting. */
const WAIT_THRESHOLD = 25;

const listeners = new Set<() => void>();

export async function reportIfWaiting<Result>(running: Promise<Result>): Promise<Result> {
  const timer = setTimeout(() => listeners.forEach((listener) => listener()), WAIT_THRESHOLD);
  return running.finally(() => clearTimeout(timer));
}

/** Resolves to true when the work is done, or to false as soon as a plugin waits. The caller handles its failure. */
export function doneOrWaiting(work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    function finish(isDone: boolean) {
      listeners.delete(onWait);
      resolve(isDone);
    }
    const onWait = () => finish(false);
    const onEnd = () => finish(true);
    listeners.add(onWait);
    work.then(onEnd, onEnd);
  });
}

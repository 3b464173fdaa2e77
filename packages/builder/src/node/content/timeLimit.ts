import { createContext, Script } from 'node:vm';
import { fieldOf } from '../model/fieldOf.ts';
import { InputError } from '../model/problem.ts';
import { TIME_LIMIT_SECONDS, Watchdog } from './watchdog.ts';

/** Below this many characters, even a step whose time grows with their square ends soon, and needs no guard. */
export const SMALL_PAGE = 16_000;

/** On Windows, a signal to the process would end it. So a generous limit on clock time is used there. */
const WINDOWS_LIMIT_SECONDS = 60;

const script = new Script('work()');
const context = createContext();
let watchdog: Watchdog | undefined;

export function tooSlow(file: string, line = 1, seconds = TIME_LIMIT_SECONDS): InputError {
  const message = `This page could not be read in ${seconds} seconds. Look for a "{", a "[" or a tag that is never closed, or split the page.`;
  return new InputError({ file, line, message });
}

/** Runs one step on a page's text, and stops it at the limit of CPU time, in the middle of a regular expression too. */
export function withinTimeLimit<Result>(file: string, size: number, work: () => Result): Result {
  // A step within a step counts against the outer one.
  if (size < SMALL_PAGE || context.work) return work();
  if (process.platform !== 'win32') watchdog ??= new Watchdog('SIGINT');
  context.work = () => (watchdog ? watchdog.run(work) : work());
  try {
    // SIGINT is the one way for another thread to stop a script and let its caller go on.
    return script.runInContext(
      context,
      watchdog ? { breakOnSigint: true } : { timeout: WINDOWS_LIMIT_SECONDS * 1000 },
    );
  } catch (error) {
    const code = fieldOf(error, 'code');
    if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw tooSlow(file, 1, WINDOWS_LIMIT_SECONDS);
    if (code !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw error;
    if (watchdog?.reset()) throw tooSlow(file);
    // The signal was the user's Ctrl+C, so it is passed on.
    process.kill(process.pid, 'SIGINT');
    throw new InputError({
      file,
      line: 1,
      message: 'Reading this page was interrupted. Run the command again.',
    });
  } finally {
    context.work = undefined;
  }
}

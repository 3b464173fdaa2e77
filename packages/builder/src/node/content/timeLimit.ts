import { createContext, Script } from 'node:vm';
import { fieldOf } from '../config/validate.ts';
import { InputError } from '../model/problem.ts';

/** For each step of reading one page. */
export const TIME_LIMIT_SECONDS = 4;

/** Below this many characters, even a step whose time grows with their square ends soon, and needs no guard. */
export const SMALL_PAGE = 16_000;

const script = new Script('work()');
const context = createContext();

export function tooSlow(file: string, line = 1): InputError {
  const message = `This page could not be read in ${TIME_LIMIT_SECONDS} seconds. Look for a "{", a "[" or a tag that is never closed, or split the page.`;
  return new InputError({ file, line, message });
}

/** Runs one step on a page's text, and stops it at the limit, in the middle of a regular expression too. */
export function withinTimeLimit<Result>(file: string, size: number, work: () => Result): Result {
  if (size < SMALL_PAGE) return work();
  context.work = work;
  try {
    return script.runInContext(context, { timeout: TIME_LIMIT_SECONDS * 1000 });
  } catch (error) {
    throw fieldOf(error, 'code') === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? tooSlow(file) : error;
  }
}

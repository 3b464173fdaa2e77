import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { SMALL_PAGE, TIME_LIMIT_SECONDS } from '../timeLimit.ts';
import { tryParse, type MathSyntax, type ParseResult } from './parser.ts';

let running: ChildProcess | undefined;
let queue: Promise<unknown> = Promise.resolve();

process.on('exit', () => running?.kill('SIGKILL'));

async function start(): Promise<ChildProcess> {
  const child = fork(new URL('parserProcess.js', import.meta.url), {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    execArgv: [],
  });
  const stopped = once(child, 'exit').then(() => Promise.reject(new Error('The parser did not start.')));
  await Promise.race([once(child, 'message'), stopped]);
  child.unref();
  child.channel?.unref();
  return child;
}

async function parse(source: string, math: MathSyntax, asMdx: boolean): Promise<ParseResult | undefined> {
  if (!running?.connected) running = await start();
  const child = running;
  return new Promise((resolve) => {
    const finish = (result?: ParseResult) => {
      clearTimeout(timer);
      child.off('message', finish).off('exit', giveUp);
      resolve(result);
    };
    const giveUp = () => {
      child.kill('SIGKILL');
      running = undefined;
      finish();
    };
    const timer = setTimeout(giveUp, TIME_LIMIT_SECONDS * 1000);
    child.on('message', finish).on('exit', giveUp).send([source, math, asMdx]);
  });
}

/**
 * Parses MDX or a long page in a child process, and gives undefined if that takes too long or crashes. Unclosed braces and
 * tags can cost exponential time in native code, where a worker thread could not be stopped.
 */
export async function parseSafely(
  source: string,
  math: MathSyntax,
  asMdx: boolean,
): Promise<ParseResult | undefined> {
  if (!asMdx && source.length < SMALL_PAGE) return tryParse(source, math, false);
  const result = queue.then(() => parse(source, math, asMdx));
  queue = result.catch(() => {});
  return result;
}

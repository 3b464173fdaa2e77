import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { MathSyntax, MdxResult } from './parser.ts';

export const MDX_TIME_LIMIT_SECONDS = 4;

let running: ChildProcess | undefined;
let queue: Promise<unknown> = Promise.resolve();

process.on('exit', () => running?.kill('SIGKILL'));

async function start(): Promise<ChildProcess> {
  const child = fork(new URL('mdxProcess.js', import.meta.url), {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    execArgv: [],
  });
  const stopped = once(child, 'exit').then(() => Promise.reject(new Error('The MDX parser did not start.')));
  await Promise.race([once(child, 'message'), stopped]);
  child.unref();
  child.channel?.unref();
  return child;
}

async function parse(source: string, math: MathSyntax): Promise<MdxResult | undefined> {
  if (!running?.connected) running = await start();
  const child = running;
  return new Promise((resolve) => {
    const finish = (result?: MdxResult) => {
      clearTimeout(timer);
      child.off('message', finish).off('exit', giveUp);
      resolve(result);
    };
    const giveUp = () => {
      child.kill('SIGKILL');
      running = undefined;
      finish();
    };
    const timer = setTimeout(giveUp, MDX_TIME_LIMIT_SECONDS * 1000);
    child.on('message', finish).on('exit', giveUp).send([source, math]);
  });
}

/**
 * Parses MDX in a child process, and gives undefined if that takes too long or crashes. Unclosed braces and
 * tags can cost exponential time in native code, where a worker thread could not be stopped.
 */
export function parseMdxSafely(source: string, math: MathSyntax): Promise<MdxResult | undefined> {
  const result = queue.then(() => parse(source, math));
  queue = result.catch(() => {});
  return result;
}

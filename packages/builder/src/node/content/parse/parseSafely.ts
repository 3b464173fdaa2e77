import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { extname } from 'node:path';
import { SMALL_PAGE } from '../timeLimit.ts';
import { secondsFor } from './secondsFor.ts';
import { parseIfPlain, type ParseRequest, type ParseResult } from './parseText.ts';

type SafeResult = ParseResult | { gaveUpAfter: number };

let running: ChildProcess | undefined;
let queue: Promise<unknown> = Promise.resolve();

process.on('exit', () => running?.kill('SIGKILL'));

async function start(): Promise<ChildProcess> {
  // Tests run this module from its source.
  const extension = extname(import.meta.url);
  const child = fork(new URL(`parserProcess${extension}`, import.meta.url), {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    execArgv: extension === '.ts' ? ['--import', import.meta.resolve('jiti/register')] : [],
  });
  const stopped = once(child, 'exit').then(() => Promise.reject(new Error('The parser did not start.')));
  await Promise.race([once(child, 'message'), stopped]);
  child.channel?.unref();
  return child;
}

async function parseInChild(request: ParseRequest): Promise<SafeResult> {
  if (!running?.connected) running = await start();
  const child = running;
  const seconds = secondsFor(request.text);
  return new Promise((resolve) => {
    const finish = (result: SafeResult) => {
      child.off('message', finish).off('exit', giveUp).unref();
      resolve(result);
    };
    // The child keeps count of its own CPU time, and ends itself at the limit.
    const giveUp = () => {
      running = undefined;
      finish({ gaveUpAfter: seconds });
    };
    child.ref();
    child.on('message', finish).on('exit', giveUp).send([request, seconds]);
  });
}

/**
 * Parses a short page of plain Markdown at once, and any other in a child process. A hostile page can take all the
 * memory there is, or hang in native code, where a worker thread could not be stopped.
 */
export async function parseSafely(request: ParseRequest): Promise<SafeResult> {
  const plain = request.text.length < SMALL_PAGE ? parseIfPlain(request) : undefined;
  if (plain && !('dialect' in plain)) return plain;
  const result = queue.then(() => parseInChild(request));
  queue = result.catch(() => {});
  return result;
}

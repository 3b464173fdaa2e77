import { fork, type ChildProcess } from 'node:child_process';
import { extname } from 'node:path';
import type { ParseRequest } from './parseText.ts';
import { parseTimeLimit } from './parseTimeLimit.ts';

interface Job {
  request: ParseRequest;
  resolve(json: string): void;
  reject(error: Error): void;
}

/** A child process that parses pages in the order given. It starts when it is needed, and again if a page ends it. */
export class ParserChild {
  private child: ChildProcess | undefined;
  /** The first is being parsed. */
  private readonly jobs: Job[] = [];

  /** Gives the result as JSON. */
  parse(request: ParseRequest): Promise<string> {
    return new Promise((resolve, reject) => this.send({ request, resolve, reject }));
  }

  stop(): void {
    this.child?.kill('SIGKILL');
  }

  private send(job: Job): void {
    const child = (this.child ??= this.start());
    this.jobs.push(job);
    child.ref();
    child.channel?.ref();
    // If the child has just ended, the job is sent again when that is noticed.
    child.send([job.request, parseTimeLimit(job.request.text)], () => {});
  }

  private start(): ChildProcess {
    // Tests run this module from its source.
    const extension = extname(import.meta.url);
    const child = fork(new URL(`parserProcess${extension}`, import.meta.url), {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
      execArgv: extension === '.ts' ? ['--import', import.meta.resolve('jiti/register')] : [],
    });
    let isReady = false;
    child.on('message', (json: string) => {
      if (isReady) this.jobs.shift()?.resolve(json);
      isReady = true;
      if (this.jobs.length > 0) return;
      child.unref();
      child.channel?.unref();
    });
    // A child that could not be started is closed too, and that is where its jobs fail.
    child.on('error', () => {});
    return child.on('close', () => {
      this.child = undefined;
      const jobs = this.jobs.splice(0);
      if (!isReady) return jobs.forEach((job) => job.reject(new Error('The parser did not start.')));
      // The child keeps count of its own CPU time, and ends itself at the limit.
      const [failed, ...waiting] = jobs;
      failed?.resolve(JSON.stringify({ gaveUpAfter: parseTimeLimit(failed.request.text) }));
      for (const job of waiting) this.send(job);
    });
  }
}

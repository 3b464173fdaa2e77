import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { isOutputFolder, MARKER_FILE, type Marker } from '../files/marker.ts';
import { isFolder, isInside } from '../files/paths.ts';
import type { Config } from '../model/config.ts';
import { InputError, messageOf } from '../model/problem.ts';
import { FileWriter } from './FileWriter.ts';
import type { FileContent } from './outputs.ts';

// A last file may arrive while its folder is being removed.
const remove = (path: string) => rmSync(path, { recursive: true, force: true, maxRetries: 3 });

/** An output folder with only these files counts as empty. */
const HOSTS_OWN = new Set(['.git', '.DS_Store', '.nojekyll', 'CNAME']);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}

/** Refuses an output folder that holds anything but an earlier build. */
export function checkOutputFolder({ root, staticFolders, locales: [{ areas }] }: Config, out: string): void {
  const refuse = (message: string) =>
    new InputError({ file: out, line: 1, message: `${message} Give --out a new or empty folder.` });
  const copied = staticFolders.find((folder) => isInside(folder, out));
  if (copied) throw refuse(`The output would be inside ${basename(copied)}/, which is copied into it.`);
  if (!existsSync(out)) return;
  if (!isFolder(out)) throw refuse('This is a file.');
  if (
    [root, ...areas.map(({ folder }) => folder)].some((source) =>
      isInside(realpathSync(out), realpathSync(source)),
    )
  ) {
    throw refuse("This folder contains the site's source files.");
  }
  if (!isOutputFolder(out) && readdirSync(out).some((name) => !HOSTS_OWN.has(name))) {
    throw refuse('This folder contains files that Lectern did not write, so Lectern will not replace it.');
  }
}

export type OutputFolder = Pick<Stage, 'write'>;

/** A build is written beside the output folder and swapped in when it is whole, so a failure leaves the last good one. */
export class Stage {
  private readonly out: string;
  private readonly prefix: string;
  private readonly work: string;
  private readonly next: string;
  private readonly writer: FileWriter;
  private readonly sharesFiles: boolean;

  /** With `sharesFiles`, an unchanged file is a link to that of the last build, so nothing may edit it afterwards. */
  constructor(out: string, marker: Marker, sharesFiles = false) {
    this.sharesFiles = sharesFiles && existsSync(out);
    this.out = existsSync(out) ? realpathSync(out) : out;
    this.prefix = `.${basename(this.out)}.lectern-`;
    this.work = join(dirname(this.out), this.prefix + process.pid);
    this.next = join(this.work, 'next');
    try {
      mkdirSync(dirname(this.out), { recursive: true });
      this.clearUpAfterKilledBuilds();
      mkdirSync(this.next, { recursive: true });
    } catch (error) {
      throw this.cannotWrite(error);
    }
    this.writer = new FileWriter();
    process.once('exit', () => {
      void this.writer.stop();
      this.clearUp(this.work);
    });
    this.write(MARKER_FILE, JSON.stringify(marker));
  }

  write(path: string, content: FileContent): void {
    const file = this.fileAt(path);
    const earlier = this.sharesFiles ? this.out + file.slice(this.next.length) : undefined;
    this.writer.add(
      typeof content === 'object' && 'file' in content
        ? { file, earlier, source: content.file }
        : { file, earlier, content },
    );
  }

  /** The same, for the files below one folder of the output. */
  folder(prefix: string): OutputFolder {
    return {
      write: (path, content) => this.write(join(prefix, path), content),
    };
  }

  /** Waits until every file is written, and gives the folder that they are in. */
  async finish(): Promise<string> {
    await this.writer.finish().catch((error: unknown) => Promise.reject(this.cannotWrite(error)));
    return this.next;
  }

  async publish(): Promise<void> {
    await this.finish();
    try {
      // GitHub Pages keeps a site's domain in this file, on the branch that it publishes.
      const [domain, kept] = [join(this.out, 'CNAME'), join(this.next, 'CNAME')];
      if (existsSync(domain) && !existsSync(kept)) copyFileSync(domain, kept);
      if (existsSync(this.out)) renameSync(this.out, join(this.work, 'previous'));
      renameSync(this.next, this.out);
    } catch (error) {
      throw this.cannotWrite(error);
    }
  }

  /** Removes what was not published, or what was replaced. */
  async close(): Promise<void> {
    await this.writer.stop();
    this.clearUp(this.work);
  }

  private fileAt(path: string): string {
    const file = join(this.next, path);
    if (!file.startsWith(this.next + sep)) throw new Error(`"${path}" is outside the output folder.`);
    return file;
  }

  private clearUp(work: string): void {
    const previous = join(work, 'previous');
    if (existsSync(previous) && !existsSync(this.out)) renameSync(previous, this.out);
    // The output may be a checkout of the branch that it is published from.
    if (existsSync(join(previous, '.git'))) renameSync(join(previous, '.git'), join(this.out, '.git'));
    if (existsSync(work)) remove(work);
  }

  private clearUpAfterKilledBuilds(): void {
    for (const name of readdirSync(dirname(this.out))) {
      const pid = name.startsWith(this.prefix) ? Number(name.slice(this.prefix.length)) : NaN;
      if (pid === process.pid || (pid > 0 && !isRunning(pid))) this.clearUp(join(dirname(this.out), name));
    }
  }

  private cannotWrite(error: unknown): InputError {
    const message = `The output cannot be written (${messageOf(error)}). Free some space, or give --out a folder in a place that you can write to.`;
    return new InputError({ file: this.out, line: 1, message });
  }
}

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { encodePath, splitHref } from '@lectern/theme/model';
import { InputError, isFolder, isInside, messageOf, REPORT_MARKER } from '../../../toolkit.ts';
import { baseOfBuild, type Build } from '../builds/Build.ts';
import type { FileReference } from '../content/tree.ts';

const DEFAULT_NAME = 'lectern-diff';
/** All that a report consists of. Anything else in its folder is left alone. */
const OWN = ['index.html', 'summary.md', 'pages', 'files', 'pictures'];

const real = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(real(dirname(path)), basename(path));

/** Where the report is written. */
export class ReportFolder {
  readonly folder: string;
  private readonly isDefault: boolean;
  private readonly copies = new Map<Build, Set<string>>();
  private readonly made = new Set<string>();

  /** Refuses a folder that has anything but an earlier report. */
  constructor(out: string | undefined, root: string, oldBuild?: string) {
    this.isDefault = out === undefined;
    const folder = (this.folder = real(out === undefined ? join(root, DEFAULT_NAME) : resolve(out)));
    if (oldBuild !== undefined && (isInside(real(oldBuild), folder) || isInside(folder, real(oldBuild))))
      throw this.refusal('The report would be mixed with the old build.');
    if (isInside(join(root, 'static'), folder))
      throw this.refusal('The report would be in static/, and so be published with the site.');
    if (!existsSync(folder) || existsSync(join(folder, REPORT_MARKER))) return;
    if (!isFolder(folder)) throw this.refusal('This is a file.');
    if (baseOfBuild(folder) !== undefined) throw this.refusal('This folder contains a build.');
    if (readdirSync(folder).some((name) => name !== '.DS_Store'))
      throw this.refusal('This folder contains files that are not a report, so it is left alone.');
  }

  clear(): void {
    this.write(REPORT_MARKER, 'This folder is a report of "lectern diff". The next one replaces it.\n');
    // So that "git status" says the same after the command as before.
    if (this.isDefault) this.write('.gitignore', '*\n');
    for (const name of OWN) rmSync(join(this.folder, name), { recursive: true, force: true });
  }

  write(path: string, content: string | Uint8Array): void {
    this.put(path, (file) => writeFileSync(file, content));
  }

  /** Copies a file of a build into the report, with what it refers to. Gives its URL from the report's folder `at`. */
  urlOf({ build, url, from }: FileReference, at: string): string {
    const path = build.pathOf(url, from);
    const source = path === undefined ? undefined : build.files.get(path);
    if (path === undefined || source === undefined) return url.replace(/^\/\//, 'https://');
    const copied = this.copies.get(build) ?? new Set();
    this.copies.set(build, copied);
    const target = `files/${[...this.copies.keys()].indexOf(build) + 1}${path}`;
    if (!copied.has(path)) {
      copied.add(path);
      if (!path.endsWith('.css')) this.put(target, (file) => copyFileSync(source, file));
      else this.write(target, this.css(build.text(path) ?? '', { build, from: path }, posix.dirname(target)));
    }
    return encodePath(posix.relative(`/${at}`, `/${target}`)) + splitHref(url).hash;
  }

  /** CSS whose fonts and pictures are found without a server. */
  css(css: string, origin: Omit<FileReference, 'url'>, at: string): string {
    return css.replace(
      /url\((?:"(?!data:)([^"]*)"|'(?!data:)([^']*)'|(?!data:)([^)"']*))\)/g,
      (whole, ...found) => {
        const url: string = found[0] ?? found[1] ?? found[2];
        const moved = this.urlOf({ ...origin, url }, at);
        return moved === url ? whole : `url("${moved}")`;
      },
    );
  }

  private put(path: string, create: (file: string) => void): void {
    const file = join(this.folder, path);
    try {
      if (!this.made.has(dirname(file))) mkdirSync(dirname(file), { recursive: true });
      this.made.add(dirname(file));
      create(file);
    } catch (error) {
      throw this.refusal(`The report cannot be written (${messageOf(error)}).`);
    }
  }

  private refusal(reason: string): InputError {
    return new InputError({
      file: this.folder,
      line: 1,
      message: `${reason} Give --out a new or empty folder.`,
    });
  }
}

import { join, posix } from 'node:path';
import { isFile } from '../files/paths.ts';
import { readText } from '../files/readText.ts';
import { isOutputFolder, readMarker } from '../files/marker.ts';
import { InputError } from '../model/problem.ts';
import type { SiteFiles } from './server.ts';

/** The files of a finished build, under the base that it was built for. */
export function builtFiles(out: string, wantedBase: string | undefined, withPolicy = false): SiteFiles {
  const refuse = (message: string) => new InputError({ file: out, line: 1, message });
  if (!isOutputFolder(out))
    throw refuse('There is no build here. Run "lectern build" first, with the same --out.');
  const { base, trailingSlash } = readMarker(out) ?? {};
  if (base === undefined) throw refuse('This build is damaged. Run "lectern build" again.');
  if (wantedBase !== undefined && decodeURI(base) !== decodeURI(wantedBase)) {
    throw refuse(`This build is for the base ${base}. Build again with --base ${wantedBase}.`);
  }
  return {
    base: () => base,
    trailingSlash: () => trailingSlash,
    policy: withPolicy
      ? () => /^\s*content-security-policy: *(.*)/im.exec(readText(join(out, '_headers')))?.[1]
      : undefined,
    find: (path) =>
      isFile(join(out, path)) && !/^\/\.git(\/|$)/i.test(posix.normalize(path))
        ? { file: join(out, path) }
        : undefined,
  };
}

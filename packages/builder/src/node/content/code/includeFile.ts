import { realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { observed } from '../../files/observations.ts';
import { onDisk } from '../../files/onDisk.ts';
import { isFile, isInside, relativePath } from '../../files/paths.ts';
import { repositoryOf } from '../../files/repositoryOf.ts';
import { suggestSibling } from '../../files/suggestSibling.ts';
import { originalFile } from '../../files/translations.ts';
import { InputError, type Place } from '../../model/problem.ts';
import type { Site } from '../../model/site.ts';
import { excerptOf } from './excerptOf.ts';
import { fenceOption } from './fenceOptions.ts';

const SITE_PREFIX = /^(?:@site|<rootDir>)?\//;

/** Whether a page may include this file. It must be in the site or in its git repository, and not in `.git`. */
export function mayPublish(file: string, { config, targets }: Site): boolean {
  const repository = repositoryOf(config.root);
  const real = realpathSync(file);
  const isInRepository = repository !== undefined && isInside(realpathSync(repository), real);
  return (
    (isInRepository || targets.assets.isOwn(file)) &&
    !relativePath(config.root, real).split('/').includes('.git')
  );
}

/** The code that `file=` names: a path and, after `#`, a range of lines or the name of a region. */
function includeFile(written: string, place: Place, site: Site): { path: string; code: string } {
  const refuse = (message: string) => new InputError({ ...place, message });
  const [, path = '', part] = /^(.*?)(?:#([^#/]*))?$/s.exec(written.replaceAll('\\', '/')) ?? [];
  // A translation finds the files that lie beside its original.
  const candidates = SITE_PREFIX.test(path)
    ? [join(site.config.root, path.replace(SITE_PREFIX, ''))]
    : [place.file, originalFile(place.file, site.targets.folders)].map((page) =>
        resolve(dirname(page), path),
      );
  const file = candidates.map((one) => onDisk(one)).find(isFile) ?? candidates.at(-1) ?? path;

  const { host } = site.plugins;
  host.watch(file);
  if (!isFile(file)) throw refuse(`The file "${path}" does not exist. ${suggestSibling(path, file)}`);
  if (!observed('mayPublish', file, mayPublish(file, site)))
    throw refuse(`The file "${path}" is outside the site and its repository. Move it into one of them.`);
  return { path, code: excerptOf(host.readText(file).text, part, (why) => refuse(`"${path}" ${why}`)) };
}

/** The code in a fence. If the fence is empty and has `file=`, the code is read from that file. */
export function codeOfFence(typed: string, info: string, place: Place, site: Site) {
  // A block that has code of its own may have had it from a remark plugin.
  if (typed.trim() !== '' || !/(^|\s)file=/.test(info)) return { code: typed, path: '' };
  const written = fenceOption(info, 'file');
  if (!written)
    throw new InputError({ ...place, message: 'Write a path right after "file=", as in file=./app.py.' });
  return includeFile(written, place, site);
}

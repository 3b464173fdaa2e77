import { join } from 'node:path';
import { z } from 'zod';
import { loadDataFile } from '../files/loadDataFile.ts';
import { findFile, isFolder } from '../files/paths.ts';
import type { ConfigOrigin } from '../model/config.ts';
import type { DocsAreaConfig } from '../model/configParts.ts';
import { InputError } from '../model/problem.ts';
import { validate } from './validate.ts';

/** The version in the area's own folder. On a site without versions, it is the only one. */
export const CURRENT_VERSION = 'current';

const versionName = z.coerce
  .string()
  .regex(/^(?!\.+$)[^/\\?#:]+$/, 'must be a name that can be used in a URL, such as "2.1".');

const findVersionList = (root: string, prefix: string) => findFile(root, [`${prefix}versions.json`]);

export function versionFiles(root: string, prefix: string, name: string) {
  const path = `${prefix}versioned_docs/version-${name}`;
  if (!isFolder(join(root, path))) {
    const message = `The version "${name}" has no folder ${path}. Add it, or remove the version from this list.`;
    throw new InputError({ file: findVersionList(root, prefix) ?? root, line: 1, message });
  }
  return {
    folder: join(root, path),
    sidebarsFile: findFile(join(root, `${prefix}versioned_sidebars`), [`version-${name}-sidebars.json`]),
  };
}

/** The versions to build, newest first, and the one that is served at the area's own route. */
export async function readVersions(prefix: string, config: DocsAreaConfig, { root, placeOf }: ConfigOrigin) {
  const file = findVersionList(root, prefix);
  const released = file
    ? validate(z.array(versionName), await loadDataFile(file), 'The list of versions')
    : [];
  const all = [
    ...new Set([...(config.includeCurrentVersion === false ? [] : [CURRENT_VERSION]), ...released]),
  ];
  const names = all.filter((name) => config.onlyIncludeVersions?.includes(name) ?? true);
  // Each key that names versions, the names that it gives, and those that it may give.
  const keys = [
    ['lastVersion', config.lastVersion === undefined ? [] : [config.lastVersion], names],
    ['onlyIncludeVersions', config.onlyIncludeVersions ?? [], all],
    ['versions', Object.keys(config.versions ?? {}), [CURRENT_VERSION, ...released]],
  ] as const;
  for (const [key, given, valid] of keys) {
    const unknown = given.find((name) => !valid.includes(name));
    if (unknown === undefined) continue;
    throw new InputError({
      ...placeOf(key, unknown),
      message: `"${key}" names the version "${unknown}". The valid ones are: ${valid.join(', ')}.`,
    });
  }
  if (names.length === 0)
    throw new InputError({
      ...placeOf('docs'),
      message: 'This docs area leaves out every version. Include one.',
    });
  return {
    names,
    last: config.lastVersion ?? names.find((name) => name !== CURRENT_VERSION) ?? CURRENT_VERSION,
  };
}

import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import { loadDataFile } from '../files/loadDataFile.ts';
import { findFile, isFile, isFolder } from '../files/paths.ts';
import { InputError, type Place } from '../problems/problem.ts';
import { withSlashes } from './folderPath.ts';
import type { DocsAreaConfig } from './types.ts';
import { validate } from './validate.ts';

/** The version in the area's own folder. On a site without versions, it is the only one. */
export const CURRENT_VERSION = 'current';

/** One version of one docs area, or the folder of stand-alone pages. */
export interface Area {
  id: string;
  version: { name: string; label: string; isLast: boolean };
  folder: string;
  route: string;
  sidebarsFile?: string;
  editUrl?: string;
  /** Its pages have no sidebar, and may be React components. */
  isStandalone?: boolean;
  /** Where the locale that is being built keeps its translations of the folder. */
  translatedFolder?: string;
}

/** The site's folder, and the way to a line of its config file. */
export interface ConfigOrigin {
  root: string;
  placeOf: (...clues: string[]) => Place;
}

const SIDEBARS_FILES = ['json', 'js', 'ts', 'mjs', 'cjs'].map((extension) => `sidebars.${extension}`);

const versionName = z.coerce
  .string()
  .regex(/^(?!\.+$)[^/\\?#:]+$/, 'must be a name that can stand in a path, such as "2.1".');

export function mustExist(
  { root, placeOf }: ConfigOrigin,
  key: string,
  path: string,
  exists: (path: string) => boolean,
): string {
  if (exists(resolve(root, path))) return resolve(root, path);
  throw new InputError({
    ...placeOf(key, path),
    message: `"${key}" names "${path}", which does not exist. Give its path from the config file.`,
  });
}

/** Each version of each area, newest first. */
export async function resolveAreas(docs: DocsAreaConfig[], origin: ConfigOrigin): Promise<Area[]> {
  const { root, placeOf } = origin;
  const areas: Area[] = [];
  for (const [index, config] of docs.entries()) {
    const isFirst = index === 0;
    const path =
      config.path ?? (isFolder(join(root, 'docs')) || config.includeCurrentVersion === false ? 'docs' : '.');
    const id = config.id ?? (isFirst ? 'default' : basename(resolve(root, path)));
    if (areas.some((area) => area.id === id)) {
      throw new InputError({
        ...placeOf('docs'),
        message: `Two docs areas have the id "${id}". Give each its own "id".`,
      });
    }
    const prefix = id === 'default' ? '' : `${id}_`;
    const { names, last } = await readVersions(join(root, `${prefix}versions.json`), config, origin);

    for (const name of names) {
      const isCurrent = name === CURRENT_VERSION;
      const own = config.versions?.[name];
      const segment = own?.path ?? (name === last ? '' : isCurrent ? 'next' : name);
      areas.push({
        id,
        version: {
          name,
          label: own?.label ?? (isCurrent ? (name === last ? 'Current' : 'Next') : name),
          isLast: name === last,
        },
        route: withSlashes(`${config.route ?? (isFirst ? '' : id)}/${segment}`),
        editUrl: config.editUrl,
        ...(isCurrent ? currentFiles(config, path, isFirst, origin) : versionFiles(root, prefix, name)),
      });
    }
  }
  return areas;
}

function currentFiles({ sidebars }: DocsAreaConfig, path: string, isFirst: boolean, origin: ConfigOrigin) {
  const found = isFirst && sidebars === undefined ? findFile(origin.root, SIDEBARS_FILES) : undefined;
  return {
    folder: mustExist(origin, 'path', path, isFolder),
    sidebarsFile: sidebars ? mustExist(origin, 'sidebars', sidebars, isFile) : found,
  };
}

function versionFiles(root: string, prefix: string, name: string) {
  const path = `${prefix}versioned_docs/version-${name}`;
  if (!isFolder(join(root, path))) {
    const message = `The version "${name}" has no folder ${path}. Add it, or take the version off this list.`;
    throw new InputError({ file: join(root, `${prefix}versions.json`), line: 1, message });
  }
  return {
    folder: join(root, path),
    sidebarsFile: findFile(join(root, `${prefix}versioned_sidebars`), [`version-${name}-sidebars.json`]),
  };
}

async function readVersions(file: string, config: DocsAreaConfig, { placeOf }: ConfigOrigin) {
  const released = isFile(file)
    ? validate(z.array(versionName), await loadDataFile(file), 'The list of versions')
    : [];
  const all = [
    ...new Set([...(config.includeCurrentVersion === false ? [] : [CURRENT_VERSION]), ...released]),
  ];
  const names = all.filter((name) => config.onlyIncludeVersions?.includes(name) ?? true);
  const named = [
    ['lastVersion', config.lastVersion === undefined ? [] : [config.lastVersion], names],
    ['onlyIncludeVersions', config.onlyIncludeVersions ?? [], all],
    ['versions', Object.keys(config.versions ?? {}), [CURRENT_VERSION, ...released]],
  ] as const;
  for (const [key, given, valid] of named) {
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

export function standaloneArea(folder: string): Area {
  return {
    id: 'pages',
    version: { name: CURRENT_VERSION, label: '', isLast: true },
    folder,
    route: '/',
    isStandalone: true,
  };
}

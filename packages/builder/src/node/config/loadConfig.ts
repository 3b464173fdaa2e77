import { basename, join, resolve } from 'node:path';
import { encodePath, decodePath } from '@lectern/theme/model';
import type { z } from 'zod';
import { loadDataFile } from '../files/loadDataFile.ts';
import { findFile, isFile, isFolder } from '../files/paths.ts';
import { findLine } from '../problems/lines.ts';
import { InputError, type Place } from '../problems/problem.ts';
import { configSchema } from './schema.ts';
import type { DocsAreaConfig } from './types.ts';
import { validate } from './validate.ts';

/** What the command line says. It wins over the config file. */
export interface SiteOptions {
  root: string;
  out: string;
  base?: string;
  brokenLinks?: 'error' | 'warn';
  /** Drafts are part of the site. */
  dev?: boolean;
}

export interface Area {
  id: string;
  folder: string;
  route: string;
  sidebarsFile?: string;
  editUrl?: string;
}

export interface Config extends Omit<z.output<typeof configSchema>, 'docs'> {
  root: string;
  out: string;
  dev: boolean;
  areas: Area[];
  /** Where a value is written in the config file, from its keys and the value itself. */
  placeOf: (...clues: string[]) => Place;
}

const CONFIG_FILES = ['ts', 'mts', 'js', 'mjs', 'cjs'].map((extension) => `lectern.config.${extension}`);
const SIDEBARS_FILES = ['json', 'js', 'ts', 'mjs', 'cjs'].map((extension) => `sidebars.${extension}`);

export async function loadConfig({ root, out, dev = false, ...flags }: SiteOptions): Promise<Config> {
  if (!isFolder(root))
    throw new InputError({
      file: root,
      line: 1,
      message: 'This is not a folder. Name the folder that holds the site.',
    });
  const found = findFile(root, CONFIG_FILES);
  const data = found
    ? await loadDataFile(found)
    : { file: join(root, 'lectern.config.ts'), source: '', value: {} };
  const { docs, ...values } = validate(configSchema, data, 'The config');
  const placeOf = (...clues: string[]) => ({ file: data.file, line: findLine(data.source, clues) });

  function mustExist(key: string, path: string, exists: (path: string) => boolean): string {
    if (exists(resolve(root, path))) return resolve(root, path);
    throw new InputError({
      ...placeOf(key, path),
      message: `"${key}" names "${path}", which does not exist. Give its path from the config file.`,
    });
  }

  function resolveArea(area: DocsAreaConfig, index: number): Area {
    const isFirst = index === 0;
    const folder = mustExist('path', area.path ?? (isFolder(join(root, 'docs')) ? 'docs' : '.'), isFolder);
    const id = area.id ?? (isFirst ? 'default' : basename(folder));
    const foundSidebars = isFirst ? findFile(root, SIDEBARS_FILES) : undefined;
    return {
      id,
      folder,
      route: area.route ?? (isFirst ? '/' : `/${id}/`),
      sidebarsFile:
        area.sidebars === undefined ? foundSidebars : mustExist('sidebars', area.sidebars, isFile),
      editUrl: area.editUrl,
    };
  }

  const areas = docs.map(resolveArea);
  const repeated = areas.find((area, index) => areas.findIndex(({ id }) => id === area.id) < index);
  if (repeated) {
    throw new InputError({
      ...placeOf('docs'),
      message: `Two docs areas have the id "${repeated.id}". Give each its own "id".`,
    });
  }
  return {
    ...values,
    base: encodePath(decodePath(flags.base ?? values.base)),
    brokenLinks: flags.brokenLinks ?? values.brokenLinks,
    customCss: values.customCss.map((path) => mustExist('customCss', path, isFile)),
    theme: values.theme === undefined ? undefined : mustExist('theme', values.theme, isFile),
    root,
    out,
    dev,
    areas,
    placeOf,
  };
}

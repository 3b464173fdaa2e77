import { decodePath, encodePath, type I18n } from '@lectern/theme/model';
import type { z } from 'zod';
import { readSiteComponents } from './siteComponents.ts';
import { isFile, isFolder } from '../files/paths.ts';
import { findPlace } from '../model/lines.ts';
import { InputError } from '../model/problem.ts';
import { resolveAreas, standaloneArea, type Area } from './areas.ts';
import { readConfigSource, type ConfigSource } from './configSource.ts';
import { mustExist, type ConfigOrigin } from './origin.ts';
import { configSchema } from './schema.ts';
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

export interface Config
  extends
    Omit<z.output<typeof configSchema>, 'docs' | 'pages' | 'components'>,
    ConfigOrigin,
    Omit<ConfigSource, 'data'> {
  out: string;
  dev: boolean;
  areas: Area[];
  /** The components that every page may use, each with the line that imports it. */
  siteComponents: Map<string, string>;
  /** Where this locale's files go in the output, such as `/fr`. Empty for the default locale. */
  localeFolder: string;
  i18n?: I18n;
  /** One of the site's own texts in this locale. */
  translate: (text: string) => string;
}

export async function loadConfig({ root, out, dev = false, ...flags }: SiteOptions): Promise<Config> {
  if (!isFolder(root))
    throw new InputError({
      file: root,
      line: 1,
      message: 'This is not a folder. Name the folder that holds the site.',
    });
  const { data, conventions, notices, docusaurus } = await readConfigSource(root);
  const { docs, pages, components, ...values } = validate(configSchema, data, 'The config');
  const placeOf = (...clues: string[]) => findPlace(data.file, data.source, clues);
  const origin = { root, placeOf };

  const areas = await resolveAreas(docs, origin);
  if (pages !== undefined) areas.push(standaloneArea(mustExist(origin, 'pages', pages, isFolder)));
  return {
    ...values,
    base: encodePath(decodePath(flags.base ?? values.base)),
    brokenLinks: flags.brokenLinks ?? values.brokenLinks,
    brokenAnchors: flags.brokenLinks ?? values.brokenAnchors ?? values.brokenLinks,
    customCss: values.customCss.map((path) => mustExist(origin, 'customCss', path, isFile)),
    theme: values.theme === undefined ? undefined : mustExist(origin, 'theme', values.theme, isFile),
    root,
    out,
    dev,
    areas,
    placeOf,
    conventions,
    notices,
    docusaurus,
    siteComponents:
      components === undefined
        ? new Map()
        : readSiteComponents(mustExist(origin, 'components', components, isFile), root),
    localeFolder: '',
    translate: (text) => text,
  };
}

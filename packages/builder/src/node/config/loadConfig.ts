import { join, resolve } from 'node:path';
import { decodePath, encodePath } from '@lectern/theme/model';
import { z } from 'zod';
import { loadDataFile, type DataFile } from '../files/loadDataFile.ts';
import { findFile, isFile, isFolder } from '../files/paths.ts';
import type { Config, Flags } from '../model/config.ts';
import { findPlace } from '../model/lines.ts';
import type { LecternPlugin } from '../model/plugin.ts';
import { InputError, problemsOf, type Problem } from '../model/problem.ts';
import { resolveAreas, standaloneArea } from './areas.ts';
import { loadBrand } from './loadBrand.ts';
import { resolveLocales } from './locales.ts';
import { translateLabels } from './translateLabels.ts';
import { mustExist } from './mustExist.ts';
import { runConfigHooks, type DefaultPlugins } from './runConfigHooks.ts';
import { configSchema } from './schema.ts';
import { readSiteComponents } from './siteComponents.ts';
import { validate } from './validate.ts';

export const CONFIG_FILES = ['ts', 'mts', 'js', 'mjs', 'cjs'].map(
  (extension) => `lectern.config.${extension}`,
);

/** Checks the keys that belong to no plugin. The errors that plugins have found are listed with those found here. */
function checkKeys(data: DataFile, plugins: LecternPlugin[], problems: Problem[]) {
  const errors = problems.filter(({ kind }) => kind === undefined);
  // A plugin may read a key of the core too, but that key is still checked here.
  const pluginKeys = plugins
    .flatMap(({ configKeys = [] }) => configKeys)
    .filter((key) => !Object.hasOwn(configSchema.shape, key));
  const unchecked: Record<never, never> = Object.fromEntries(
    pluginKeys.map((key) => [key, z.unknown().optional()]),
  );
  const schema = z.strictObject({ ...configSchema.shape, ...unchecked });
  try {
    const values = validate(schema, data, 'The config');
    if (errors.length === 0) return values;
  } catch (error) {
    errors.push(...problemsOf(error));
  }
  throw new InputError(errors);
}

export async function loadConfig(flags: Flags, defaults: DefaultPlugins): Promise<Config> {
  const { root } = flags;
  if (!isFolder(root))
    throw new InputError({
      file: root,
      line: 1,
      message: "This is not a folder. Give the path of the site's folder.",
    });
  const file = findFile(root, CONFIG_FILES);
  const given = file
    ? await loadDataFile(file)
    : { file: join(root, 'lectern.config.ts'), source: '', value: {} };
  const { data, plugins, conventions, problems } = await runConfigHooks(
    given,
    file !== undefined,
    flags,
    defaults,
  );
  const { docs, pages, components, locales, base, trailingSlash, lang, title, labels, ...values } = checkKeys(
    data,
    plugins,
    problems,
  );

  const origin = { root, placeOf: (...clues: string[]) => findPlace(data.file, data.source, clues) };
  const { preset, accent, gray, statusColors, codeColors, colors, fonts, radius, ...others } = values;
  const brand = {
    preset,
    accent,
    gray,
    statusColors,
    // A Prism theme needs a frame that no preset has coloured.
    codeColors: values.code?.css && preset ? { background: 'page', ...codeColors } : codeColors,
    colors,
    fonts,
    radius,
  };
  const areas = await resolveAreas(docs, origin);
  if (pages !== undefined) areas.push(standaloneArea(pages, origin));
  const shared = {
    base: encodePath(decodePath(flags.base ?? base)),
    trailingSlash,
    lang,
    title,
    labels,
    areas,
  };

  return {
    ...others,
    ...origin,
    brand: await loadBrand(brand, origin, problems),
    locales: await translateLabels(
      resolveLocales(locales, shared, (code, area) => conventions.translatedFolder(root, code, area)),
    ),
    plugins,
    conventions,
    notices: problems,
    brokenLinks: flags.brokenLinks ?? values.brokenLinks,
    brokenAnchors: flags.brokenLinks ?? values.brokenAnchors ?? values.brokenLinks,
    customCss: values.customCss.map((path) => mustExist(origin, 'customCss', path, isFile)),
    staticFolders: values.staticFolders.map((path) => resolve(root, path)),
    theme: values.theme === undefined ? undefined : mustExist(origin, 'theme', values.theme, isFile),
    siteComponents:
      components === undefined
        ? new Map()
        : readSiteComponents(mustExist(origin, 'components', components, isFile), root),
  };
}

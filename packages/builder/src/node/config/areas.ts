import { basename, join, resolve } from 'node:path';
import { findFile, isFile, isFolder } from '../files/paths.ts';
import type { Area } from '../model/area.ts';
import type { ConfigOrigin } from '../model/config.ts';
import type { AreaOptions, DocsAreaConfig, PagesConfig } from '../model/configParts.ts';
import { withSlashes } from '../model/folderPath.ts';
import { InputError } from '../model/problem.ts';
import { mustExist } from './mustExist.ts';
import { CURRENT_VERSION, readVersions, versionFiles } from './versions.ts';

const SIDEBARS_FILES = ['json', 'js', 'ts', 'mjs', 'cjs'].map((extension) => `sidebars.${extension}`);

function optionsOf(config: DocsAreaConfig): AreaOptions {
  const { include, exclude, editUrl, lastUpdate, breadcrumbs, tagsFile, tagsRoute } = config;
  const { generateSidebar, collapsible, collapsed } = config;
  const sidebarOptions = { generateSidebar, collapsible, collapsed };
  return { include, exclude, editUrl, lastUpdate, breadcrumbs, tagsFile, tagsRoute, ...sidebarOptions };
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
    const { names, last } = await readVersions(prefix, config, origin);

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
          banner: own?.banner,
        },
        route: withSlashes(`${config.route ?? (isFirst ? '' : id)}/${segment}`),
        noIndex: own?.noIndex,
        ...optionsOf(config),
        ...(isCurrent ? currentFiles(config, path, isFirst, origin) : versionFiles(root, prefix, name)),
      });
    }
  }
  return areas;
}

/** Only the first area gets a sidebars file that the config does not name. */
function sidebarsFileOf({ sidebars }: DocsAreaConfig, isFirst: boolean, origin: ConfigOrigin) {
  if (sidebars) return mustExist(origin, 'sidebars', sidebars, isFile);
  if (sidebars === null) return null;
  return isFirst && sidebars === undefined ? findFile(origin.root, SIDEBARS_FILES) : undefined;
}

function currentFiles(config: DocsAreaConfig, path: string, isFirst: boolean, origin: ConfigOrigin) {
  return {
    folder: mustExist(origin, 'path', path, isFolder),
    sidebarsFile: sidebarsFileOf(config, isFirst, origin),
  };
}

export function standaloneArea({ path, route = '/', ...options }: PagesConfig, origin: ConfigOrigin): Area {
  return {
    ...options,
    id: 'pages',
    version: { name: CURRENT_VERSION, label: '', isLast: true },
    folder: mustExist(origin, 'pages', path, isFolder),
    route,
    isStandalone: true,
  };
}

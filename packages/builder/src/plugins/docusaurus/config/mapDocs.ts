import { posix, relative, resolve } from 'node:path';
import type { EditedPage } from '../../../toolkit.ts';
import { mapFolder, shownFolder } from './mapFolder.ts';
import type { Settings } from './Settings.ts';
import { sidebarGenerator } from './sidebarGenerator.ts';

function mapVersion(version: Settings): Record<string, unknown> {
  // Lectern has no badge to hide.
  if (version.peek('badge') === false) version.ignore('badge');
  return version.pick('label', 'path', 'banner', 'noIndex');
}

/** A docs area from the options of Docusaurus's docs plugin. */
export function mapDocs(area: Settings, root: string): Record<string, unknown> {
  const path = area.ignore('onInlineTags').text('path') ?? 'docs';
  const versions = area.part('versions');
  const sidebars = area.get('sidebarPath');
  const generator = area.get('sidebarItemsGenerator');

  const inCurrentVersion = (file: string, page: EditedPage) =>
    file.startsWith(`${page.folder}/`)
      ? posix.join(relative(root, resolve(root, path)).replaceAll('\\', '/'), page.path)
      : posix.join(shownFolder(page), '../current', page.path);

  return {
    id: area.text('id') ?? 'default',
    path,
    route: area.text('routeBasePath') ?? 'docs',
    sidebars: sidebars === false ? null : (sidebars ?? false),
    generateSidebar:
      typeof generator === 'function' ? sidebarGenerator((args) => generator(args), root) : generator,
    collapsible: area.get('sidebarCollapsible'),
    collapsed: area.get('sidebarCollapsed'),
    tagsFile: area.isNull('tags') ? false : area.get('tags'),
    tagsRoute: area.get('tagsBasePath'),
    ...mapFolder(area, {
      describe: (page) => ({ version: page.version, versionDocsDirPath: page.folder, docPath: page.path }),
      redirect: area.get('editCurrentVersion') === true ? inCurrentVersion : undefined,
    }),
    ...area.pick('lastVersion', 'includeCurrentVersion', 'onlyIncludeVersions', 'breadcrumbs'),
    ...(area.get('disableVersioning') === true && { onlyIncludeVersions: ['current'] }),
    versions: Object.fromEntries(versions.keys.map((name) => [name, mapVersion(versions.part(name))])),
  };
}

/** The stand-alone pages from the options of Docusaurus's pages plugin. */
export function mapPages(pages: Settings, path: string): Record<string, unknown> {
  return {
    path,
    route: pages.get('routeBasePath'),
    ...mapFolder(pages, { describe: (page) => ({ pagesDirPath: shownFolder(page), pagesPath: page.path }) }),
  };
}

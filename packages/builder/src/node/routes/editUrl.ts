import { encodePath } from '@lectern/theme/model';
import type { Source } from '../content/readSource.ts';
import { relativePath } from '../files/paths.ts';
import { originalFile } from '../files/translations.ts';
import type { FolderOptions } from '../model/folderOptions.ts';
import { messageOf, type Problem } from '../model/problem.ts';
import type { Site } from '../model/site.ts';
import { urlOf } from '../model/urls.ts';

/** Where a page lies, with the options of its folder. */
export interface PageHome extends FolderOptions {
  folder: string;
  route: string;
  version?: string;
}

/** Where a page's source can be edited. */
export function editUrlOf(
  source: Source,
  { editUrl, folder, route, version }: PageHome,
  { config, locale, targets }: Site,
  problems: Problem[],
): string | undefined {
  const custom = source.frontMatter.custom_edit_url;
  if (custom !== undefined || !editUrl) return custom ?? undefined;
  const file = relativePath(config.root, source.file);
  if (typeof editUrl === 'string') return new URL(`./${encodePath(file)}`, editUrl.replace(/\/?$/, '/')).href;
  try {
    const url: unknown = editUrl({
      path: relativePath(folder, originalFile(source.file, targets.folders)),
      folder: relativePath(config.root, folder),
      file,
      href: urlOf(route, locale),
      locale: locale.code,
      version,
    });
    if (url && typeof url !== 'string') throw new Error('It must return a URL or nothing.');
    return typeof url === 'string' && url ? url : undefined;
  } catch (error) {
    const message = `"editUrl" failed for ${file}: ${messageOf(error)}`;
    return void problems.push({ ...config.placeOf('editUrl'), message });
  }
}

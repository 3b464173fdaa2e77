import { encodePath } from '@lectern/theme/model';
import type { EditedPage } from '../../../toolkit.ts';
import { withoutLastSlash } from '../paths.ts';
import type { Settings } from './Settings.ts';

/** How one of Docusaurus's content plugins differs from the others in its edit links. */
interface EditRules {
  /** What its `editUrl` function is told, besides the permalink and the locale. */
  describe(page: EditedPage): Record<string, unknown>;
  /** The file to edit in place of this one. */
  redirect?(file: string, page: EditedPage): string;
}

/** The folder that holds the shown file: that of the translations, if it is one. */
export const shownFolder = ({ file, path }: EditedPage) => file.slice(0, -path.length - 1);

function mapEditUrl(options: Settings, rules: EditRules): unknown {
  const given = options.get('editUrl');
  const editsTranslations = options.get('editLocalizedFiles') === true;
  if (typeof given === 'function')
    return (page: EditedPage): unknown =>
      given({ ...rules.describe(page), permalink: withoutLastSlash(page.href), locale: page.locale });
  if (typeof given !== 'string' || !given) return given || undefined;
  return (page: EditedPage) => {
    const file = editsTranslations ? page.file : `${page.folder || '.'}/${page.path}`;
    const url = `${given.replace(/\/$/, '')}/${encodePath(rules.redirect?.(file, page) ?? file)}`;
    return URL.parse(url)?.href ?? url;
  };
}

/** The options that docs, pages and blogs share. A pattern of the wrong type is passed on, so that it stops the build. */
export function mapFolder(options: Settings, rules: EditRules): Record<string, unknown> {
  return {
    ...options.pick('include', 'exclude'),
    editUrl: mapEditUrl(options, rules),
    lastUpdate: { time: options.get('showLastUpdateTime'), author: options.get('showLastUpdateAuthor') },
  };
}

import { join } from 'node:path';
import { kebabCase } from 'es-toolkit/compat';
import type { Conventions } from '../../../toolkit.ts';

/** Where Docusaurus puts things, so that no file has to move and no URL changes. */
export const docusaurusConventions: Conventions = {
  translatedFolder(root, locale, { id, version, isStandalone }) {
    if (isStandalone) return join(root, 'i18n', locale, 'docusaurus-plugin-content-pages');
    const plugin = `docusaurus-plugin-content-docs${id === 'default' ? '' : `-${id}`}`;
    return join(
      root,
      'i18n',
      locale,
      plugin,
      version.name === 'current' ? 'current' : `version-${version.name}`,
    );
  },
  tagsRoute: ({ route }) => `${route}tags/`,
  tagSlug: kebabCase,
  splitsVersionRanges: true,
  sortsByCharacterCode: true,
  hasImagesInAnchors: true,
  linksAsInBrowser: true,
  allowsLateTitles: true,
  allowsMissingConfigFiles: true,
  redirectsPlace: 'the options of @docusaurus/plugin-client-redirects',
};

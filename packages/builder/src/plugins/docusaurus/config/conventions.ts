import { join } from 'node:path';
import kebabCase from 'es-toolkit/compat/kebabCase';
import type { Conventions } from '../../../toolkit.ts';
import { translationsFolder } from '../paths.ts';

/** Where Docusaurus puts things, so that no file has to move and no URL changes. */
export const docusaurusConventions: Conventions = {
  translatedFolder(root, locale, { id, version, isStandalone }) {
    if (isStandalone) return join(root, translationsFolder(locale, 'pages'));
    const versionFolder = version.name === 'current' ? 'current' : `version-${version.name}`;
    return join(root, translationsFolder(locale, 'docs', id), versionFolder);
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

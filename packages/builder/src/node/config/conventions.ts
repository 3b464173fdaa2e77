import { join, relative } from 'node:path';
import { slugify } from '@lectern/theme/model';
import type { Conventions } from '../model/area.ts';

export const lecternConventions: Conventions = {
  translatedFolder: (root, locale, { folder }) => join(root, 'i18n', locale, relative(root, folder)),
  tagsRoute: ({ route, version }) => (version.isLast ? '/tags/' : `${route}tags/`),
  tagSlug: (label) => slugify(label.replaceAll('/', '-')),
  redirectsPlace: 'the config',
};

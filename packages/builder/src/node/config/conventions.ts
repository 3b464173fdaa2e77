import { join, relative } from 'node:path';
import { slugify } from '@lectern/theme/model';
import type { Area } from './areas.ts';

/** Where things go by default. A site that moves over from another tool brings that tool's. */
export interface Conventions {
  translatedFolder(root: string, locale: string, area: Area): string;
  /** The route of the tag pages that an area's pages are listed on. */
  tagsRoute(area: Area): string;
  tagSlug(label: string): string;
  /** Parts of the old site that are not built. A link into one is a warning. */
  missingRoutes?: string[];
  /** The paths that should redirect to a route. */
  oldPathsOf?: (route: string) => string[];
}

export const lecternConventions: Conventions = {
  translatedFolder: (root, locale, { folder }) => join(root, 'i18n', locale, relative(root, folder)),
  tagsRoute: ({ route, version }) => (version.isLast ? '/tags/' : `${route}tags/`),
  tagSlug: (label) => slugify(label.replaceAll('/', '-')),
};

import type { DocPageData } from '@lectern/theme/model';

/** Stands in for a page that a plugin failed on, so that the build goes on to find the other faults. */
export const emptyPage = (route: string): DocPageData => ({
  kind: 'doc',
  title: route,
  content: [],
  toc: [],
  breadcrumbs: [],
});

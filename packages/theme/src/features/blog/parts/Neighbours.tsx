import { useMemo } from 'react';
import * as docStyles from '../../../layouts/DocPage.css.ts';
import { EnvironmentContext, useEnvironment } from '../../../provider/context.ts';
import { useBlogLabels } from '../context.ts';
import type { BlogNeighbours } from '../model/index.ts';
import { PaginationPart } from './themeParts.ts';

/** The theme's pagination, worded as “newer” and “older” for a site's override of it too. */
export function Neighbours({ newer, older, of }: BlogNeighbours & { of: 'post' | 'list' }) {
  const environment = useEnvironment();
  const labels = useBlogLabels();
  const reworded = useMemo(
    () => ({
      ...environment,
      labels: {
        ...environment.labels,
        pagination: labels.pagination,
        previousPage: of === 'post' ? labels.newerPost : labels.newerPosts,
        nextPage: of === 'post' ? labels.olderPost : labels.olderPosts,
      },
    }),
    [environment, labels, of],
  );
  return (
    <EnvironmentContext value={reworded}>
      <PaginationPart className={docStyles.pagination} previous={newer} next={older} />
    </EnvironmentContext>
  );
}

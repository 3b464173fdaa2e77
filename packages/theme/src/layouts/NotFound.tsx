import { clsx } from 'clsx';
import { useEffect } from 'react';
import { PageHeader } from '../features/doc/PageHeader.tsx';
import type { KnownPage } from '../model/index.ts';
import { Button } from '../primitives/Button.tsx';
import { lazyModule, useLazyModule } from '../primitives/lazyModule.ts';
import { useEnvironment, usePage } from '../provider/context.ts';
import * as styles from './plainPages.css.ts';

// One file of HTML answers for every address, so only the browser can tell what is near.
const lazyNearestPages = lazyModule(() => import('./NearestPages.tsx'));

export interface NotFoundProps {
  /** The site's pages, of which the nearest to the address are offered. By default, those in the page's data. */
  pages?: KnownPage[];
}

/** What an unknown address shows. */
export function NotFound({ pages }: NotFoundProps) {
  const { site, labels } = useEnvironment();
  const page = usePage();
  const { module } = useLazyModule(lazyNearestPages);
  useEffect(() => lazyNearestPages.preload(), []);
  return (
    <div className={clsx('lectern-not-found', styles.column, styles.notice)}>
      <div className={styles.status} aria-hidden />
      <PageHeader title={labels.notFoundTitle} lead={labels.notFoundText} />
      <Button href={site.base}>{labels.notFoundHome}</Button>{' '}
      {module && (
        <module.NearestPages pages={pages ?? (page?.kind === 'notFound' ? page.pages : undefined)} />
      )}
    </div>
  );
}

import { clsx } from 'clsx';
import { PageHeader } from '../features/doc/PageHeader.tsx';
import { Button } from '../primitives/Button.tsx';
import { useEnvironment } from '../provider/context.ts';
import * as styles from './plainPages.css.ts';

/** What an unknown address shows. */
export function NotFound() {
  const { site, labels } = useEnvironment();
  return (
    <div className={clsx('lectern-not-found', styles.column, styles.notice)}>
      <PageHeader title={labels.notFoundTitle} lead={labels.notFoundText} />
      <Button href={site.base} variant="outlined">
        {labels.notFoundHome}
      </Button>
    </div>
  );
}

import { clsx } from 'clsx';
import { useMemo } from 'react';
import * as page from './plainPages.css.ts';
import { lazyModule } from '../primitives/lazyModule.ts';
import { LazyPart } from '../primitives/LazyPart.tsx';
import { useEnvironment } from '../provider/context.ts';
import { overridable } from '../provider/overridable.tsx';
import { PageHeader } from '../features/doc/PageHeader.tsx';

const PageHeaderPart = overridable('PageHeader', PageHeader);

/** All the results for the `q` in the address. */
export function SearchPage({ title }: { title: string }) {
  const { labels, loadSearch } = useEnvironment();
  const lazy = useMemo(
    () => lazyModule(() => Promise.all([import('../features/search/AllResults.tsx'), loadSearch()])),
    [loadSearch],
  );
  return (
    <div className={clsx('lectern-search-page', page.column)}>
      <PageHeaderPart title={title} />
      <noscript>{labels.searchNeedsScript}</noscript>
      <LazyPart module={lazy}>{([{ AllResults }, engine]) => <AllResults engine={engine} />}</LazyPart>
    </div>
  );
}

import FileText from 'lucide-react/icons/file-text';
import { useMemo } from 'react';
import { Card } from '../content/Card/Card.tsx';
import { Cards } from '../content/Card/Cards.tsx';
import { Prose } from '../content/Prose/Prose.tsx';
import { decodePath, type KnownPage } from '../model/index.ts';
import { Button } from '../primitives/Button.tsx';
import { useEnvironment, useThemeLocation } from '../provider/context.ts';
import { nearestTo, queryOf } from './nearestTo.ts';
import * as styles from './plainPages.css.ts';

/** What the not-found page offers for an address: a search for its words, and the pages that it may have meant. */
export function NearestPages({ pages }: { pages?: KnownPage[] }) {
  const { site, labels } = useEnvironment();
  const shown = useThemeLocation().pathname;
  // A host serves this file at any address, and the theme is told only the file's own.
  const pathname = shown.endsWith('/404.html') ? location.pathname : shown;
  const nearest = useMemo(() => nearestTo(pathname, pages ?? [], site.base), [pathname, pages, site.base]);
  const searchPage = site.search?.pagePath;
  const query = new URLSearchParams({ q: queryOf(pathname, site.base) });
  return (
    <>
      {searchPage && (
        <Button href={`${searchPage}?${query}`} variant="outlined" className={styles.nextAction}>
          {labels.notFoundSearch}
        </Button>
      )}
      {nearest.length > 0 && (
        <Prose className={styles.nextSection}>
          <h2>{labels.notFoundNearest}</h2>
        </Prose>
      )}
      <Cards className={styles.cards}>
        {nearest.map(([href, title]) => (
          <Card key={href} title={title} href={href} icon={<FileText strokeWidth={1.75} />}>
            <bdi>{decodePath(href)}</bdi>
          </Card>
        ))}
      </Cards>
    </>
  );
}

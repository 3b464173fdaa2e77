import { Button } from '../../primitives/Button.tsx';
import { Link } from '../../primitives/Link.tsx';
import { useEnvironment } from '../../provider/context.ts';
import * as styles from './dialog.css.ts';
import type { FoundResults } from './useResults.ts';

const missingResultsLink = (template: string, query: string) =>
  template.replaceAll('{query}', encodeURIComponent(query.toWellFormed()));

export function NoResults({
  found,
  onSuggest,
}: {
  found: Pick<FoundResults, 'query' | 'suggestions'>;
  onSuggest: (query: string) => void;
}) {
  const { site, labels } = useEnvironment();
  const { query, suggestions = [] } = found;
  const reportUrl = site.search?.missingResultsUrl;
  return (
    <div className={styles.notice} data-state="empty">
      <p className={styles.noticeTitle}>
        {labels.searchNoResults} “<bdi>{query}</bdi>”
      </p>
      {suggestions.length > 0 && (
        <>
          <p>{labels.searchSuggestions}</p>
          <div className={styles.suggestions}>
            {suggestions.map((suggestion) => (
              <Button key={suggestion} variant="outlined" onClick={() => onSuggest(suggestion)}>
                {suggestion}
              </Button>
            ))}
          </div>
        </>
      )}
      {reportUrl && (
        <p>
          {labels.searchMissing}{' '}
          <Link href={missingResultsLink(reportUrl, query)}>{labels.searchReport}</Link>
        </p>
      )}
    </div>
  );
}

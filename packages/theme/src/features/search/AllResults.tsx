import { useEffect, useRef } from 'react';
import { MAX_QUERY_LENGTH, type SearchEngine, type SearchResult } from '../../model/index.ts';
import { Button } from '../../primitives/Button.tsx';
import { Link } from '../../primitives/Link.tsx';
import { Spinner } from '../../primitives/Spinner.tsx';
import { useEnvironment } from '../../provider/context.ts';
import * as styles from './AllResults.css.ts';
import { focusAtEnd } from './focusAtEnd.ts';
import { Marked } from './Marked.tsx';
import { NoResults } from './NoResults.tsx';
import { onFollow } from './onFollow.ts';
import { resultsStatus } from './resultsStatus.ts';
import { revealHit } from './revealHit.ts';
import { SearchFailure } from './SearchFailure.tsx';
import { useQueryInUrl } from './useQueryInUrl.ts';
import { savedPosition, useSavedPosition } from './useSavedPosition.ts';
import { useResults } from './useResults.ts';

const PAGE_SIZE = 10;

function Result({ result: { href, title, trail, hits } }: { result: SearchResult }) {
  const top = hits.find(({ heading }) => !heading);
  return (
    <li className={styles.result}>
      <h2 className={styles.title}>
        <Link href={href} onClick={onFollow(() => top && revealHit(top))}>
          <Marked text={title} />
        </Link>
      </h2>
      {trail.length > 0 && <p className={styles.trail}>{trail.join(' › ')}</p>}
      {top && (
        <p className={styles.excerpt}>
          <Marked text={top.excerpt} />
        </p>
      )}
      {hits.map(
        ({ href: sectionHref, heading, excerpt }, at) =>
          heading && (
            <div key={at} className={styles.section}>
              <Link href={sectionHref} onClick={onFollow(() => revealHit({ href: sectionHref, excerpt }))}>
                <Marked text={heading} />
              </Link>
              <p className={styles.excerpt}>
                <Marked text={excerpt} />
              </p>
            </div>
          ),
      )}
    </li>
  );
}

export function AllResults({ engine }: { engine: SearchEngine }) {
  const { site, labels } = useEnvironment();
  const { query, versions, edit, writeAddress } = useQueryInUrl();
  const { found, isLoading, hasFailed, retry, loadMore } = useResults(engine, query, versions, {
    limit: PAGE_SIZE,
    firstLimit: (text) => savedPosition(text)?.count,
  });
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLOListElement>(null);
  const firstNew = useRef<number>(undefined);
  const versioned = versions ? (site.docs ?? []).filter((area) => area.versions.length > 1) : [];

  useSavedPosition(list, found);
  useEffect(() => {
    if (!field.current?.value) focusAtEnd(field.current);
  }, []);
  useEffect(() => {
    // A new query starts again from the first result, and the field keeps the focus.
    if (firstNew.current !== undefined && found?.asked.offset)
      list.current?.children[firstNew.current]?.querySelector('a')?.focus();
    firstNew.current = undefined;
  }, [found]);

  return (
    <>
      <search>
        <form
          className={styles.form}
          onSubmit={(event) => {
            event.preventDefault();
            writeAddress();
          }}
        >
          <label className={styles.box}>
            <input
              ref={field}
              type="search"
              name="q"
              aria-label={labels.searchDocumentation}
              placeholder={site.search?.placeholder ?? labels.searchPlaceholder}
              maxLength={MAX_QUERY_LENGTH}
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              value={query}
              onChange={({ target }) => edit({ query: target.value })}
              // At once, so that Back from a result finds the query.
              onBlur={writeAddress}
            />
          </label>
          {versioned.map((area) => (
            <select
              key={area.id}
              className={styles.version}
              aria-label={
                versioned.length > 1 ? `${labels.searchVersion} (${area.id})` : labels.searchVersion
              }
              value={versions?.[area.id]}
              onChange={({ target }) => edit({ versions: { ...versions, [area.id]: target.value } })}
              onBlur={writeAddress}
            >
              {area.versions.map(({ name, label }) => (
                <option key={name} value={name}>
                  {label}
                </option>
              ))}
            </select>
          ))}
        </form>
      </search>
      <div className={styles.status}>
        <output>{query.trim() ? resultsStatus(labels, found) : labels.searchHint}</output>
        {isLoading && !found && <Spinner />}
      </div>
      {found?.total === 0 && (
        <NoResults
          found={found}
          onSuggest={(suggestion) => {
            edit({ query: suggestion });
            field.current?.focus();
          }}
        />
      )}
      {found && found.total > 0 && (
        <ol ref={list} className={styles.results} aria-label={labels.searchResults}>
          {found.results.map((result, at) => (
            <Result key={at} result={result} />
          ))}
        </ol>
      )}
      {hasFailed && !found && <SearchFailure onRetry={retry} />}
      {hasFailed && found && (
        <p className={styles.status} role="alert">
          {labels.searchMoreFailed}
        </p>
      )}
      {found && found.results.length < found.total && (
        <Button
          variant="outlined"
          onClick={() => {
            firstNew.current = found.results.length;
            if (hasFailed) retry();
            else loadMore();
          }}
        >
          {hasFailed ? labels.retry : labels.searchMore}
        </Button>
      )}
    </>
  );
}

import type { DocSearchModalProps } from '@docsearch/react/modal';
import type { LiteClient } from 'algoliasearch/lite';
import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ComponentType,
  type FormEvent,
} from 'react';
import { createPortal } from 'react-dom';
import { withBase, type AlgoliaOptions } from '../../model/index.ts';
import { EnvironmentContext, useEnvironment } from '../../provider/context.ts';
import type { SearchModalProps } from '../../provider/search.ts';
import { NoResults } from '../search/NoResults.tsx';
import { textButton } from '../search/results.css.ts';
import { SearchFailure } from '../search/SearchFailure.tsx';
import { SeeAllLink } from '../search/SeeAllLink.tsx';
import { AlgoliaHit } from './AlgoliaHit.tsx';
import type { AlgoliaEngine } from './algoliaEngine.ts';
import { searchParametersOf } from './algoliaIndex.ts';
import { forgetSearches } from './forgetSearches.ts';
import { withSafeHtml } from './hitText.ts';
import { hitUrl } from './hitUrl.ts';
import { fixDocSearch } from './fixDocSearch.ts';
import { modalTranslations, outcomeLabels } from './translations.ts';
import { useWatchedClient } from './useWatchedClient.ts';

export interface DocSearchPartProps extends DocSearchModalProps {
  options: AlgoliaOptions;
  modal: SearchModalProps;
}

interface AlgoliaModalProps extends SearchModalProps {
  client: LiteClient;
  suggest: AlgoliaEngine['suggest'];
  options: AlgoliaOptions;
  /** DocSearch's modal, with its Ask AI or without. */
  DocSearch: ComponentType<DocSearchPartProps>;
}

export function AlgoliaModal({ client, suggest, options, DocSearch, ...modal }: AlgoliaModalProps) {
  const { session, versions, onChange, onClose } = modal;
  const environment = useEnvironment();
  const { site, labels, navigate } = environment;
  const { query, total, hasFailed, transformSearchClient, reset } = useWatchedClient(
    client,
    options.indexName,
  );
  const [attempt, setAttempt] = useState(0);
  const [initialScrollY] = useState(scrollY);
  const root = useRef<HTMLDivElement>(null);
  const [panel, setPanel] = useState<Element | null>();

  useLayoutEffect(() => {
    if (!root.current) return;
    setPanel(root.current.querySelector('.DocSearch-Modal'));
    return fixDocSearch(root.current, labels.navbarMore);
  }, [attempt, labels]);

  const indices = useMemo(
    () => [{ name: options.indexName, searchParameters: searchParametersOf(options, versions) }],
    [options, versions],
  );
  const translations = modalTranslations(
    labels,
    site.search?.placeholder ?? labels.searchPlaceholder,
    options.translations,
  );
  const isSearching = session.mode === 'search' && session.text.trim() !== '';
  const showsFailure = hasFailed && isSearching;
  // DocSearch's own screen for this never shows its suggestions.
  const foundNothing = isSearching && query !== '' && total === 0 && !hasFailed;
  const [suggestions, setSuggestions] = useState<string[]>();
  useEffect(() => {
    if (foundNothing) void suggest(versions).then(setSuggestions);
  }, [foundNothing, suggest, versions]);

  function searchFor(text: string) {
    onChange({ text });
    restart();
  }

  function noteText({ target }: FormEvent) {
    if (target instanceof HTMLInputElement && target.matches('.DocSearch-Input'))
      onChange({ text: target.value });
  }

  function restart() {
    reset();
    setAttempt(attempt + 1);
  }

  return (
    <div
      ref={root}
      className="lectern-docsearch"
      data-failed={showsFailure ? '' : undefined}
      onChange={noteText}
    >
      <DocSearch
        key={attempt}
        options={options}
        modal={modal}
        appId={options.appId}
        apiKey={options.apiKey}
        indices={indices}
        initialQuery={session.text}
        initialScrollY={initialScrollY}
        translations={translations}
        transformSearchClient={transformSearchClient}
        transformItems={(hits) =>
          hits.map((hit) => ({ ...withSafeHtml(hit), url: hitUrl(hit.url, options) }))
        }
        hitComponent={AlgoliaHit}
        navigator={{
          navigate: ({ itemUrl }) => navigate(withBase(itemUrl, site.base)),
          navigateNewTab: ({ itemUrl }) => void open(withBase(itemUrl, site.base), '_blank', 'noopener'),
        }}
        onClose={onClose}
      />
      {panel &&
        session.mode === 'search' &&
        !isSearching &&
        createPortal(
          <button
            type="button"
            className={`lectern-docsearch-clear ${textButton}`}
            onClick={() => {
              forgetSearches(options);
              restart();
            }}
          >
            {labels.searchClearRecent}
          </button>,
          panel,
        )}
      {panel &&
        isSearching &&
        createPortal(
          <div className="lectern-docsearch-outcome">
            <EnvironmentContext
              value={{ ...environment, labels: { ...labels, ...outcomeLabels(translations) } }}
            >
              {showsFailure && <SearchFailure onRetry={restart} />}
              {foundNothing && <NoResults found={{ query, suggestions }} onSuggest={searchFor} />}
            </EnvironmentContext>
            <SeeAllLink query={query} total={total} versions={versions} onClose={onClose} />
          </div>,
          panel,
        )}
    </div>
  );
}

import { useCombobox } from 'downshift';
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
} from 'react';
import { MAX_QUERY_LENGTH, type SearchEngine } from '../../model/index.ts';
import { Button } from '../../primitives/Button.tsx';
import { offScreen } from '../../primitives/shared.css.ts';
import { Spinner } from '../../primitives/Spinner.tsx';
import { useIsSlow } from '../../primitives/useIsSlow.ts';
import { useEnvironment } from '../../provider/context.ts';
import type { SearchModalProps } from '../../provider/search.ts';
import * as styles from './dialog.css.ts';
import { focusAtEnd } from './focusAtEnd.ts';
import { KeyHints } from './KeyHints.tsx';
import { NoResults } from './NoResults.tsx';
import { onFollow } from './onFollow.ts';
import { recentGroups, resultGroups, type Option } from './optionGroups.ts';
import { OptionRows } from './OptionRows.tsx';
import * as rows from './results.css.ts';
import { resultsStatus } from './resultsStatus.ts';
import { revealHit } from './revealHit.ts';
import { rowAfterKey } from './rowAfterKey.ts';
import * as buttons from './SearchButtons.css.ts';
import { SearchFailure } from './SearchFailure.tsx';
import { SeeAllLink } from './SeeAllLink.tsx';
import { useDialogResults } from './useDialogResults.ts';
import { useListPosition } from './useListPosition.ts';
import { useRecentSearches } from './useRecentSearches.ts';

export function SearchPanel({
  engine,
  session,
  versions,
  onChange,
  onClose,
}: SearchModalProps & { engine: SearchEngine }) {
  const { site, labels, navigate } = useEnvironment();
  const field = useRef<HTMLInputElement>(null);
  const { recent, remember, clear } = useRecentSearches();
  const { found, results, isLoading, hasFailed, retry, loadRest } = useDialogResults(
    engine,
    session.text,
    versions,
  );
  const isBlank = session.text.trim() === '';
  const isSlow = useIsSlow(isLoading);
  const groups = useMemo(
    () => (isBlank ? recentGroups(recent, site.docs) : resultGroups(results ?? [], found?.query ?? '')),
    [isBlank, recent, site.docs, results, found],
  );
  const options = useMemo(() => groups.flatMap((group) => group.options), [groups]);

  const { highlightedIndex, moveTo, scrollIntoView, listProps } = useListPosition(
    found,
    options.length,
    loadRest,
  );
  useLayoutEffect(() => focusAtEnd(field.current), []);

  const { getInputProps, getMenuProps, getItemProps } = useCombobox<Option>({
    items: options,
    isOpen: options.length > 0,
    inputValue: session.text,
    selectedItem: null,
    highlightedIndex: options.length > 0 ? highlightedIndex : -1,
    itemToString: () => session.text,
    scrollIntoView,
    onHighlightedIndexChange({ type, highlightedIndex: index }) {
      if (type === useCombobox.stateChangeTypes.ItemMouseMove && index >= 0) moveTo(index);
    },
  });

  function choose(inNewTab = false) {
    const option = options[highlightedIndex];
    if (!option) return;
    const { search, detail } = option;
    remember(search);
    if (inNewTab) return void open(search.href, '_blank', 'noopener');
    onClose();
    navigate(search.href);
    revealHit({ href: search.href, excerpt: detail });
  }

  const chooseWhenLoaded = useEffectEvent(() => {
    onChange({ submitted: false });
    if (!isBlank) choose();
  });
  useEffect(() => {
    if (session.submitted && !isLoading) chooseWhenLoaded();
  }, [session.submitted, isLoading]);

  function onKeyDown(event: KeyboardEvent) {
    const row = rowAfterKey(event.key, highlightedIndex, options.length);
    // Downshift reports a move too late for the next key. Home and End belong to the text, and Enter must not act on
    // the results of an earlier query.
    if (row !== undefined || ['Home', 'End', 'Enter'].includes(event.key))
      Object.assign(event, { preventDownshiftDefault: true });
    if (row === undefined && event.key !== 'Enter') return;
    event.preventDefault();
    if (row !== undefined) moveTo(row);
    else if (isLoading) onChange({ submitted: true });
    else choose(event.ctrlKey || event.metaKey);
  }

  function setText(text: string) {
    onChange({ text, submitted: false });
    field.current?.focus();
  }

  const onRowClick = useCallback(
    ({ search, detail }: Option, event: MouseEvent) => {
      remember(search);
      onFollow(() => {
        onClose();
        revealHit({ href: search.href, excerpt: detail });
      })(event);
    },
    [remember, onClose],
  );

  return (
    <>
      <div
        className={styles.header}
        data-mode="search"
        data-loading={isLoading ? '' : undefined}
        data-slow={isSlow ? '' : undefined}
      >
        <input
          // oxlint-disable-next-line react/refs -- Downshift only merges the ref with its own
          {...getInputProps({
            ref: field,
            'aria-label': labels.searchDocumentation,
            onChange: ({ currentTarget }) => onChange({ text: currentTarget.value, submitted: false }),
            onKeyDown,
          })}
          className={styles.field}
          placeholder={site.search?.placeholder ?? labels.searchPlaceholder}
          maxLength={MAX_QUERY_LENGTH}
          enterKeyHint="go"
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
        />
        {site.search?.askAi !== false && (
          <Button
            variant="outlined"
            className={buttons.askInDialog}
            onClick={() => onChange({ mode: 'ask', submitted: false })}
          >
            {labels.askAi}
          </Button>
        )}
        <button type="button" className={styles.close} aria-label={labels.searchClose} onClick={onClose} />
      </div>

      {isBlank && options.length > 0 && (
        <div className={rows.recentHeader}>
          {labels.searchRecent}
          <button
            type="button"
            className={rows.textButton}
            onClick={() => {
              clear();
              setText('');
            }}
          >
            {labels.searchClearRecent}
          </button>
        </div>
      )}
      <div
        {...getMenuProps({
          ...listProps,
          'aria-label': isBlank ? labels.searchRecent : labels.searchResults,
        })}
        className={rows.list}
        tabIndex={-1}
        hidden={options.length === 0}
      >
        <OptionRows groups={groups} getItemProps={getItemProps} onClick={onRowClick} />
      </div>
      {isBlank && options.length === 0 && <p className={styles.notice}>{labels.searchHint}</p>}
      {isLoading && !found && (
        <div className={styles.notice}>
          <Spinner size="large" />
        </div>
      )}
      {found?.total === 0 && <NoResults found={found} onSuggest={setText} />}
      {hasFailed && <SearchFailure onRetry={retry} />}
      <output className={offScreen}>{resultsStatus(labels, found)}</output>

      <div className={styles.footer}>
        <KeyHints />
        {found && (
          <SeeAllLink query={found.query} total={found.total} versions={versions} onClose={onClose} />
        )}
      </div>
    </>
  );
}

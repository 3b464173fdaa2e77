import { clsx } from 'clsx';
import { useCallback, useEffect, useEffectEvent, useMemo, useRef, useState, type MouseEvent } from 'react';
import type { DocsPlace } from '../../model/index.ts';
import { Button } from '../../primitives/Button.tsx';
import { lazyModule, useLazyModule } from '../../primitives/lazyModule.ts';
import { useEnvironment, useThemeLocation } from '../../provider/context.ts';
import type { SearchSession } from '../../provider/search.ts';
import { useIsApple } from '../../provider/useIsApple.ts';
import { PendingDialog } from './PendingDialog.tsx';
import * as styles from './SearchButtons.css.ts';
import { isComposing, isSlashKey, isToggleKey } from './shortcuts.ts';

export interface SearchButtonsProps {
  /** Where the page lies among the site's docs. Search keeps to that version. */
  docs?: DocsPlace;
  /** One more class name, for your own CSS. */
  className?: string;
}

/** The search and Ask AI buttons, with their shortcuts. The dialog and the provider load on hover, focus or use. */
export function SearchButtons({ docs, className }: SearchButtonsProps) {
  const { site, labels, loadSearch } = useEnvironment();
  const lazy = useMemo(
    () => lazyModule(() => Promise.all([import('./SearchDialog.tsx'), loadSearch()])),
    [loadSearch],
  );
  const { module: [loaded, provider] = [], error } = useLazyModule(lazy);
  const [session, setSession] = useState<SearchSession>();
  // Swapping the field in the middle of a composition would end it.
  const [isPendingComposing, setPendingComposing] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const opener = useRef<Element | null>(null);
  const isApple = useIsApple();

  const location = useThemeLocation();
  const [shownAt, setShownAt] = useState(location.pathname);
  if (shownAt !== location.pathname) {
    setShownAt(location.pathname);
    setSession(undefined);
  }

  // Safari does not focus a button that is clicked.
  function open(mode: SearchSession['mode'], click?: MouseEvent) {
    const focused = click?.currentTarget ?? document.activeElement;
    opener.current = focused === document.body ? button.current : focused;
    setPendingComposing(false);
    setSession({ mode, text: '' });
    void lazy.load();
  }
  const close = useCallback(() => setSession(undefined), []);
  const change = (next: Partial<SearchSession>) => setSession((last) => last && { ...last, ...next });

  const onKey = useEffectEvent((event: KeyboardEvent, isCapturing: boolean) => {
    // Open, the dialog handles keys in the capture phase. Closed, it handles only keys that nothing else has handled.
    if (isCapturing !== Boolean(session) || event.defaultPrevented) return;
    if (isComposing(event)) return void (session && event.stopPropagation());
    if (!isToggleKey(event) && !(session ? event.key === 'Escape' : isSlashKey(event))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!session) open('search');
    else if (session.mode === 'ask' && event.key === 'Escape') change({ mode: 'search', submitted: false });
    else close();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const capture of [true, false])
      addEventListener('keydown', (event) => onKey(event, capture), { capture, signal: listening.signal });
    return () => listening.abort();
  }, []);

  const isOpen = Boolean(session);
  useEffect(() => {
    if (isOpen) return;
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    opener.current = null;
  }, [isOpen]);

  const isReady = loaded && provider && !isPendingComposing;
  const shared = { 'aria-haspopup': 'dialog', onPointerEnter: lazy.preload, onFocus: lazy.preload } as const;
  return (
    <div className={clsx(styles.buttons, className)}>
      <button
        {...shared}
        ref={button}
        type="button"
        className={styles.search}
        aria-label={labels.searchDocumentation}
        aria-keyshortcuts={isApple ? 'Meta+K /' : 'Control+K /'}
        onClick={(event) => open('search', event)}
      >
        <span className={styles.label}>{labels.search}</span>
        <kbd className={styles.shortcut} aria-hidden data-apple={isApple ? '' : undefined} />
      </button>
      {site.search?.askAi !== false && (
        <Button {...shared} variant="outlined" className={styles.ask} onClick={(event) => open('ask', event)}>
          <span className={styles.label}>{labels.askAi}</span>
        </Button>
      )}
      {isReady && (
        <loaded.SearchDialog
          provider={provider}
          docs={docs}
          session={session}
          openerRef={opener}
          onSession={setSession}
          onChange={change}
          onClose={close}
        />
      )}
      {session && !isReady && (
        <PendingDialog
          session={session}
          error={error}
          onChange={change}
          onClose={close}
          onRetry={lazy.load}
          onComposing={setPendingComposing}
        />
      )}
    </div>
  );
}

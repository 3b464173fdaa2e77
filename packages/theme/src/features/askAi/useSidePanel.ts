import { useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { SearchSession } from '../../provider/search.ts';
import { useIsWide } from './useIsWide.ts';

export interface ModalControls {
  /** Left out while the modal is closed. */
  session?: SearchSession;
  /** Opens the modal, or closes it. */
  onSession: (session: SearchSession | undefined) => void;
  /** What gets the focus when the modal closes. */
  openerRef: RefObject<Element | null>;
}

/**
 * On a wide screen, Ask AI leaves the modal for a panel with a session of its own. That outlasts a navigation, and
 * search can open over it.
 */
export function useSidePanel({ session, onSession, openerRef }: ModalControls, isAvailable: boolean) {
  const isWide = useIsWide();
  const [own, setOwn] = useState<SearchSession>();
  /** Goes up each time the reader opens Ask AI, so that an open panel focuses its field again. */
  const [focusRequests, setFocusRequests] = useState(0);
  const opener = useRef<Element | null>(null);
  const isTakingOver = isAvailable && isWide && session?.mode === 'ask';

  const takeOver = useEffectEvent(() => {
    opener.current = openerRef.current;
    openerRef.current = null;
    setOwn({ mode: 'ask', text: session?.text || (own?.text ?? ''), submitted: session?.submitted });
    setFocusRequests(focusRequests + 1);
    onSession(undefined);
  });
  useLayoutEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- the modal's session is its parent's state
    if (isTakingOver) takeOver();
  }, [isTakingOver]);

  function onChange(change: Partial<SearchSession>) {
    if (change.mode !== 'search') return setOwn((last) => last && { ...last, ...change });
    openerRef.current = opener.current;
    onSession({ mode: 'search', text: own?.text ?? '' });
    setOwn(undefined);
  }

  function onClose() {
    setOwn(undefined);
    // What opened it may have gone with its page.
    const target = opener.current?.isConnected ? opener.current : document.querySelector('main');
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  // A window that has become narrow has no room for it. The conversation is still there when Ask AI opens again.
  if (own && !isWide) setOwn(undefined);
  return { isTakingOver, panel: own && { session: own, focusRequests, onChange, onClose } };
}

import { useId, useRef, type PointerEvent, type ReactNode } from 'react';
import * as styles from './Term.css.ts';

export interface TermProps {
  /** A sentence or two. */
  definition: ReactNode;
  /** The word that it explains. */
  children?: ReactNode;
}

/** The least distance from the window's edge, in px. */
const MARGIN = 8;

/** Under the word if there is room, and otherwise over it. */
function place(tip: HTMLElement, word: DOMRect) {
  Object.assign(tip.style, { position: 'absolute', margin: 0, inset: '0 auto auto 0' });
  const { width, height } = tip.getBoundingClientRect();
  const centred = word.left + (word.width - width) / 2;
  const left = Math.max(MARGIN, Math.min(centred, document.documentElement.clientWidth - width - MARGIN));
  const top = word.bottom + height + MARGIN > innerHeight ? word.top - height : word.bottom;
  tip.style.inset = `${top + scrollY}px auto auto ${left + scrollX}px`;
}

/** A word whose definition shows on hover, focus or a tap. Escape hides it. */
export function Term({ definition, children }: TermProps) {
  const id = useId();
  const word = useRef<HTMLButtonElement>(null);
  const tip = useRef<HTMLSpanElement>(null);

  function show() {
    if (!tip.current || !word.current) return;
    tip.current.togglePopover(true);
    place(tip.current, word.current.getBoundingClientRect());
  }
  const hide = () => tip.current?.togglePopover(false);
  const onLeave = ({ pointerType }: PointerEvent) =>
    pointerType !== 'touch' && !word.current?.matches(':focus-visible') && hide();

  return (
    <span className={styles.term} onPointerEnter={show} onPointerLeave={onLeave}>
      <button
        ref={word}
        type="button"
        aria-describedby={id}
        // The browser then opens it on a click, with no script too.
        popoverTarget={id}
        popoverTargetAction="show"
        onFocus={show}
        onBlur={() => tip.current?.matches(':hover') || hide()}
        onClick={show}
      >
        {children}
      </button>
      <span ref={tip} id={id} role="tooltip" popover="auto" className={styles.tip}>
        <span>{definition}</span>
      </span>
    </span>
  );
}

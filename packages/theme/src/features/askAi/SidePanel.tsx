import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useLabels } from '../../provider/context.ts';
import * as styles from '../search/dialog.css.ts';
import { isComposing } from '../search/shortcuts.ts';
import { makeRoom } from './makeRoom.ts';

/** A dialog that is not modal. The page narrows to make room for it, and stays in use. */
export function SidePanel({ onEscape, children }: { onEscape: () => void; children: ReactNode }) {
  const labels = useLabels();
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (panel.current ? makeRoom(panel.current) : undefined), []);
  return createPortal(
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it handles key presses from the controls inside
    <div
      ref={panel}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it has the styles and the role of the modal
      role="dialog"
      className={styles.dialog}
      aria-label={labels.askAi}
      data-beside=""
      data-entered=""
      onKeyDown={({ key, nativeEvent }) => {
        if (key !== 'Escape' || isComposing(nativeEvent)) return;
        nativeEvent.preventDefault();
        onEscape();
      }}
    >
      {children}
    </div>,
    document.body,
  );
}

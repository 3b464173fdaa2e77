import { clsx } from 'clsx';
import { useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { block } from '../../content/flow.css.ts';
import { useLabels } from '../../provider/context.ts';
import * as styles from './Zoom.css.ts';

export interface ZoomProps {
  /** An image or a diagram. */
  children?: ReactNode;
}

const showModal = (dialog: HTMLDialogElement | null) => void (dialog?.open === false && dialog.showModal());

const isPicture = ({ target }: MouseEvent) =>
  target instanceof Element && target.closest('img, svg') !== null && !target.closest('a');

/** Shows its picture across the whole window, on a click or from the button in its corner. */
export function Zoom({ children }: ZoomProps) {
  const labels = useLabels();
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setIsOpen] = useState(false);

  function open() {
    // The dialog gives the focus back to whatever had it.
    button.current?.focus({ preventScroll: true });
    setIsOpen(true);
  }

  return (
    <div className={clsx(styles.zoom, block)}>
      <div role="presentation" className={styles.picture} onClick={(event) => isPicture(event) && open()}>
        {children}
      </div>
      <button ref={button} type="button" className={styles.open} aria-label={labels.zoomIn} onClick={open} />
      {isOpen && (
        // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- its button and Escape close it too
        <dialog
          ref={showModal}
          className={styles.dialog}
          aria-label={labels.zoomed}
          onClick={({ currentTarget }) => currentTarget.close()}
          onClose={() => setIsOpen(false)}
        >
          <button type="button" className={styles.close} aria-label={labels.zoomOut} />
          <div className={styles.enlarged}>{children}</div>
        </dialog>
      )}
    </div>
  );
}

import { useState, type MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { useLabels } from '../../provider/context.ts';
import * as styles from './CodeFold.css.ts';

/** As the `footer` of a `CodeBlock`, it folds the block to its first lines. */
export function CodeFold() {
  const labels = useLabels();
  const [isOpen, setIsOpen] = useState(false);

  function toggle({ currentTarget: button }: MouseEvent) {
    const before = button.getBoundingClientRect().top;
    flushSync(() => setIsOpen(!isOpen));
    // The button stays under the pointer, or the reader would be left far below the block.
    if (isOpen) scrollBy({ top: button.getBoundingClientRect().top - before, behavior: 'instant' });
  }

  return (
    <button type="button" className={styles.fold} aria-expanded={isOpen} onClick={toggle}>
      {isOpen ? labels.showFewerLines : labels.showAllLines}
    </button>
  );
}

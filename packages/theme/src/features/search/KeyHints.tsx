import ArrowDown from 'lucide-react/icons/arrow-down';
import ArrowUp from 'lucide-react/icons/arrow-up';
import CornerDownLeft from 'lucide-react/icons/corner-down-left';
import { memo } from 'react';
import { useLabels } from '../../provider/context.ts';
import * as styles from './dialog.css.ts';

const icon = { size: 12, strokeWidth: 1.75 };

/** Screen readers explain a combobox themselves. */
export const KeyHints = memo(function KeyHints() {
  const labels = useLabels();
  return (
    <div className={styles.hints} aria-hidden>
      <span>
        <kbd>
          <CornerDownLeft {...icon} />
        </kbd>
        {labels.searchKeySelect}
      </span>
      <span>
        <kbd>
          <ArrowUp {...icon} />
        </kbd>
        <kbd>
          <ArrowDown {...icon} />
        </kbd>
        {labels.searchKeyNavigate}
      </span>
      <span>
        <kbd>esc</kbd>
        {labels.searchKeyClose}
      </span>
    </div>
  );
});

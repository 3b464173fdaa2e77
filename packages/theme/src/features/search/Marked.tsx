import { memo } from 'react';
import type { MarkedText } from '../../model/index.ts';
import * as styles from './results.css.ts';

export const Marked = memo(function Marked({ text }: { text: MarkedText }) {
  return text.map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <mark key={index} className={styles.mark}>
        {part}
      </mark>
    ),
  );
});

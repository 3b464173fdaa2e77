import type { LucideIcon } from 'lucide-react';
import * as styles from './EmptyState.css.ts';

/** Stands in for a list that has nothing in it. */
export function EmptyState({ Icon, title, text }: { Icon: LucideIcon; title: string; text: string }) {
  return (
    <div className={styles.empty}>
      <span className={styles.tile}>
        <Icon size={20} strokeWidth={1.75} />
      </span>
      <h2 className={styles.title}>{title}</h2>
      <p className={styles.text}>{text}</p>
    </div>
  );
}

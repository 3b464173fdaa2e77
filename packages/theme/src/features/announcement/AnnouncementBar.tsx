import { clsx } from 'clsx';
import X from 'lucide-react/icons/x';
import { ANNOUNCEMENT_KEY, type AnnouncementBarConfig } from '../../model/index.ts';
import { iconButton } from '../../primitives/shared.css.ts';
import { useLabels } from '../../provider/context.ts';
import { useHydrated } from '../../provider/useHydrated.ts';
import { useStoredValue } from '../../provider/useStoredValue.ts';
import * as styles from './AnnouncementBar.css.ts';

export type AnnouncementBarProps = AnnouncementBarConfig;

/** A line of news above the navbar. Once closed it stays closed, until its `id` changes. */
export function AnnouncementBar({
  id,
  content,
  backgroundColor,
  textColor,
  isCloseable = true,
}: AnnouncementBarProps) {
  const labels = useLabels();
  const [dismissedId, dismiss] = useStoredValue(ANNOUNCEMENT_KEY);
  const hydrated = useHydrated();
  if (isCloseable && dismissedId === id) return null;

  function close() {
    document.querySelector<HTMLElement>('.lectern-navbar-brand')?.focus({ preventScroll: true });
    dismiss(id);
  }

  return (
    <section
      className={styles.bar}
      style={{ backgroundColor, color: textColor ?? (backgroundColor && readableOn(backgroundColor)) }}
      aria-label={labels.announcement}
      data-pending={hydrated ? undefined : ''}
    >
      <div className={styles.content} dangerouslySetInnerHTML={{ __html: content }} />
      {isCloseable && (
        <button
          type="button"
          className={clsx(iconButton, styles.close)}
          aria-label={labels.closeAnnouncement}
          onClick={close}
        >
          <X size={16} strokeWidth={1.75} />
        </button>
      )}
    </section>
  );
}

/** Black or white. The theme's own text colour changes with the mode, and a site's background does not. */
const readableOn = (background: string) => `lch(from ${background} calc((49.44 - l) * infinity) 0 0)`;

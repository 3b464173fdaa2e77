import { clsx } from 'clsx';
import Menu from 'lucide-react/icons/menu';
import { useRef, useState } from 'react';
import { SIDEBAR_ID, type Sidebar } from '../../model/index.ts';
import type { NavbarEntry } from '../../model/navbarEntries.ts';
import { lazyModule, useLazyModule } from '../../primitives/lazyModule.ts';
import { iconButton } from '../../primitives/shared.css.ts';
import { useLabels, useThemeLocation } from '../../provider/context.ts';
import { MenuFailure } from '../navbar/MenuFailure.tsx';
import * as styles from './MobileMenu.css.ts';

const lazyDrawer = lazyModule(() => import('./Drawer.tsx'));

export function MobileMenu({ entries, sidebar }: { entries: NavbarEntry[]; sidebar?: Sidebar }) {
  const labels = useLabels();
  const button = useRef<HTMLButtonElement>(null);
  const { module, error } = useLazyModule(lazyDrawer);
  const { pathname } = useThemeLocation();
  const [openedAt, setOpenedAt] = useState<string>();
  if (openedAt !== undefined && openedAt !== pathname) setOpenedAt(undefined);
  const open = openedAt !== undefined;
  const close = () => setOpenedAt(undefined);
  const listed = entries.filter(({ kind }) => kind !== 'search');
  if (listed.length === 0 && !sidebar) return <div className={styles.opener} />;

  const icon = <Menu size={20} strokeWidth={1.75} />;
  return (
    <div className={styles.opener}>
      <button
        ref={button}
        type="button"
        className={clsx(iconButton, styles.needsScript)}
        aria-label={labels.openMenu}
        aria-haspopup="dialog"
        aria-expanded={open}
        onPointerEnter={lazyDrawer.preload}
        onFocus={lazyDrawer.preload}
        onClick={() => {
          if (open) return close();
          setOpenedAt(pathname);
          void lazyDrawer.load();
        }}
      >
        {icon}
      </button>
      {sidebar && (
        <noscript>
          <a className={iconButton} href={`#${SIDEBAR_ID}`} aria-label={labels.openMenu}>
            {icon}
          </a>
        </noscript>
      )}
      {open && error && <MenuFailure error={error} onRetry={lazyDrawer.load} onClose={close} />}
      {module && (
        <module.Drawer open={open} entries={listed} sidebar={sidebar} button={button} onClose={close} />
      )}
    </div>
  );
}

import { Close, Content, Overlay, Portal, Root, Title } from '@radix-ui/react-dialog';
import { clsx } from 'clsx';
import ChevronRight from 'lucide-react/icons/chevron-right';
import X from 'lucide-react/icons/x';
import { useEffect, useState, type MouseEvent, type RefObject } from 'react';
import type { Sidebar as SidebarData } from '../../model/index.ts';
import type { NavbarEntry } from '../../model/navbarEntries.ts';
import { directional, iconButton, offScreen } from '../../primitives/shared.css.ts';
import { useLabels } from '../../provider/context.ts';
import { overridable } from '../../provider/overridable.tsx';
import { media } from '../../tokens/scales.ts';
import { NavbarBrand } from '../navbar/NavbarBrand.tsx';
import { Sidebar } from '../sidebar/Sidebar.tsx';
import * as styles from './MobileMenu.css.ts';
import { PrimaryMenu } from './PrimaryMenu.tsx';

const BrandPart = overridable('NavbarBrand', NavbarBrand);
const SidebarPart = overridable('Sidebar', Sidebar);

interface MenusProps {
  entries: NavbarEntry[];
  sidebar?: SidebarData;
}

interface DrawerProps extends MenusProps {
  open: boolean;
  button: RefObject<HTMLButtonElement | null>;
  onClose: () => void;
}

function Menus({ entries, sidebar }: MenusProps) {
  const labels = useLabels();
  const [showsDocs, setShowsDocs] = useState(true);
  if (!sidebar) return <PrimaryMenu entries={entries} />;
  return (
    <>
      {entries.length > 0 && (
        // One button for both directions, so that it keeps the focus.
        <button type="button" className={styles.switcher} onClick={() => setShowsDocs(!showsDocs)}>
          {showsDocs ? labels.backToMainMenu : labels.docsMenu}
          {!showsDocs && <ChevronRight className={directional} size={16} strokeWidth={1.75} />}
        </button>
      )}
      {showsDocs ? (
        <SidebarPart items={sidebar.items} className={styles.panel} />
      ) : (
        <PrimaryMenu entries={entries} />
      )}
    </>
  );
}

export function Drawer({ open, button, onClose, ...menus }: DrawerProps) {
  const labels = useLabels();

  useEffect(() => {
    const desktop = matchMedia(media.desktop);
    desktop.addEventListener('change', onClose);
    return () => desktop.removeEventListener('change', onClose);
  }, [onClose]);

  // A link to the page that is already showing changes no path, and must close the drawer too.
  function closeOnLink({ target }: MouseEvent) {
    if (target instanceof Element && target.closest('a[href]:not([role="button"])')) onClose();
  }

  function returnFocus(event: Event) {
    event.preventDefault();
    // After a navigation the new page has the focus already.
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }

  return (
    <Root open={open} onOpenChange={onClose}>
      <Portal>
        <Overlay className={styles.overlay} />
        <Content
          className={clsx('lectern-mobile-menu', styles.drawer)}
          aria-describedby={undefined}
          onClick={closeOnLink}
          onCloseAutoFocus={returnFocus}
        >
          <Title className={offScreen}>{labels.menu}</Title>
          <div className={styles.header}>
            <BrandPart />
            <Close className={iconButton} aria-label={labels.closeMenu}>
              <X size={20} strokeWidth={1.75} />
            </Close>
          </div>
          <Menus {...menus} />
        </Content>
      </Portal>
    </Root>
  );
}

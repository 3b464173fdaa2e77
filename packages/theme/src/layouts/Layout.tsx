import { clsx } from 'clsx';
import type { MouseEvent, ReactNode } from 'react';
import { AnnouncementBar } from '../features/announcement/AnnouncementBar.tsx';
import { Footer } from '../features/footer/Footer.tsx';
import { Navbar, type NavbarProps } from '../features/navbar/Navbar.tsx';
import { Sidebar } from '../features/sidebar/Sidebar.tsx';
import { MAIN_ID, SIDEBAR_ID } from '../model/index.ts';
import { useEnvironment } from '../provider/context.ts';
import { overridable } from '../provider/overridable.tsx';
import * as styles from './Layout.css.ts';

const AnnouncementBarPart = overridable('AnnouncementBar', AnnouncementBar);
const NavbarPart = overridable('Navbar', Navbar);
const SidebarPart = overridable('Sidebar', Sidebar);
const FooterPart = overridable('Footer', Footer);

export interface LayoutProps extends NavbarProps {
  /** What goes inside `<main>`. */
  children?: ReactNode;
}

// Following the link would leave its hash in the address, and a step in the history.
function skipToMain(event: MouseEvent) {
  event.preventDefault();
  document.getElementById(MAIN_ID)?.focus();
}

/** What surrounds every page: skip link, announcement, navbar, sidebar and footer. It stays mounted across navigations. */
export function Layout({ sidebar, docs, children }: LayoutProps) {
  const { site, labels } = useEnvironment();
  return (
    <div className={clsx('lectern-layout', styles.layout)}>
      <a className={clsx('lectern-skip-link', styles.skipLink)} href={`#${MAIN_ID}`} onClick={skipToMain}>
        {labels.skipToContent}
      </a>
      {site.announcementBar && <AnnouncementBarPart {...site.announcementBar} />}
      <NavbarPart sidebar={sidebar} docs={docs} />
      <div className={styles.body}>
        {sidebar && (
          <div className={styles.sidebarColumn}>
            <SidebarPart
              key={[docs?.area, docs?.version, sidebar.name].join()}
              id={SIDEBAR_ID}
              className={styles.sidebar}
              items={sidebar.items}
            />
          </div>
        )}
        <main id={MAIN_ID} className={clsx('lectern-main', styles.main)} tabIndex={-1}>
          {children}
        </main>
      </div>
      <FooterPart {...site.footer} />
    </div>
  );
}

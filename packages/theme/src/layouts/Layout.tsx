import { clsx } from 'clsx';
import type { MouseEvent, ReactNode } from 'react';
import { Footer } from '../features/footer/Footer.tsx';
import { Navbar, type NavbarProps } from '../features/navbar/Navbar.tsx';
import { Sidebar } from '../features/sidebar/Sidebar.tsx';
import { MAIN_ID, SIDEBAR_ID } from '../model/index.ts';
import { useEnvironment } from '../provider/context.ts';
import * as styles from './Layout.css.ts';

export interface LayoutProps extends NavbarProps {
  /** What goes inside `<main>`. */
  children?: ReactNode;
}

// Following the link would leave its hash in the address, and a step in the history.
function skipToMain(event: MouseEvent) {
  event.preventDefault();
  document.getElementById(MAIN_ID)?.focus();
}

/** What surrounds every page: skip link, navbar, sidebar and footer. It stays mounted across navigations. */
export function Layout({ sidebar, docs, children }: LayoutProps) {
  const { site, labels } = useEnvironment();
  return (
    <div className={clsx('lectern-layout', styles.layout)}>
      <a className={clsx('lectern-skip-link', styles.skipLink)} href={`#${MAIN_ID}`} onClick={skipToMain}>
        {labels.skipToContent}
      </a>
      <Navbar sidebar={sidebar} docs={docs} />
      <div className={styles.body}>
        {sidebar && (
          <div className={styles.sidebarColumn}>
            <Sidebar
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
      {site.footer && <Footer {...site.footer} />}
    </div>
  );
}

import { clsx } from 'clsx';
import { Link } from '../../primitives/Link.tsx';
import { Logo } from '../../primitives/Logo.tsx';
import { useSite } from '../../provider/context.ts';
import * as styles from './Navbar.css.ts';

/** The logo and title, which lead home. */
export function NavbarBrand() {
  const { logo, navbar, title: siteTitle, base } = useSite();
  const title = navbar?.title ?? siteTitle;
  if (!logo && !title) return <span className={styles.brand} />;
  return (
    <Link className={clsx('lectern-navbar-brand', styles.brand)} href={logo?.href ?? base}>
      {logo && <Logo {...logo} alt={title ? (logo.alt === title ? '' : logo.alt) : logo.alt || siteTitle} />}
      {title && <span className={styles.title}>{title}</span>}
    </Link>
  );
}

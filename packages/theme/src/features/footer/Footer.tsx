import { clsx } from 'clsx';
import type { FooterColumn, FooterConfig, FooterLink } from '../../model/index.ts';
import { Link } from '../../primitives/Link.tsx';
import { Logo } from '../../primitives/Logo.tsx';
import { NavLink } from '../../primitives/NavLink.tsx';
import { useSite } from '../../provider/context.ts';
import * as styles from './Footer.css.ts';

export type FooterProps = FooterConfig;

function Links({ links, className }: { links: FooterLink[]; className?: string }) {
  return (
    <ul className={clsx(styles.list, className)}>
      {links.map(({ label, to, href, html }, index) =>
        html === undefined ? (
          <li key={index}>
            <NavLink className={styles.link} href={to ?? href ?? ''}>
              {label}
            </NavLink>
          </li>
        ) : (
          <li key={index} dangerouslySetInnerHTML={{ __html: html }} />
        ),
      )}
    </ul>
  );
}

const areColumns = (links: FooterLink[] | FooterColumn[]): links is FooterColumn[] =>
  links.some((link) => 'items' in link);

/** The foot of every page: a row of links or titled columns, a logo and the copyright. */
export function Footer({ style, links = [], logo, copyright }: FooterProps) {
  const site = useSite();
  if (links.length === 0 && !logo && !copyright) return null;
  return (
    <footer
      className={clsx('lectern-footer', styles.footer)}
      data-theme={style === 'dark' ? 'dark' : undefined}
    >
      <div className={clsx(styles.inner, areColumns(links) && styles.withColumns)}>
        <div className={styles.imprint}>
          {logo?.href ? (
            <Link className={styles.logo} href={logo.href}>
              <Logo {...logo} alt={logo.alt || site.title} />
            </Link>
          ) : (
            logo && (
              <span className={styles.logo}>
                <Logo {...logo} />
              </span>
            )
          )}
          {copyright && <div dangerouslySetInnerHTML={{ __html: copyright }} />}
        </div>
        {areColumns(links) ? (
          <div className={styles.columns}>
            {links.map(({ title, items }, index) => (
              <div key={index}>
                {title && <h2 className={styles.title}>{title}</h2>}
                <Links links={items} />
              </div>
            ))}
          </div>
        ) : (
          links.length > 0 && <Links links={links} className={styles.flat} />
        )}
      </div>
    </footer>
  );
}

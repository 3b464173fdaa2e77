import { clsx } from 'clsx';
import type { Breadcrumb } from '../../model/index.ts';
import { Link } from '../../primitives/Link.tsx';
import { useEnvironment } from '../../provider/context.ts';
import * as styles from './Breadcrumbs.css.ts';

export interface BreadcrumbsProps {
  /** From the top of the sidebar down to this page. The home page is put before them. */
  items: Breadcrumb[];
  /** One more class name, for your own CSS. */
  className?: string;
}

/** The way from the home page to this one. */
export function Breadcrumbs({ items, className }: BreadcrumbsProps) {
  const { site, labels } = useEnvironment();
  if (items.length === 0) return null;
  return (
    <nav className={clsx('lectern-breadcrumbs', className)} aria-label={labels.breadcrumbs}>
      <ol className={styles.list}>
        {[{ label: labels.home, href: site.base }, ...items].map(({ label, href }, index) => {
          const isCurrent = index === items.length;
          return (
            <li key={index} aria-current={isCurrent ? 'page' : undefined}>
              {href === undefined || isCurrent ? label : <Link href={href}>{label}</Link>}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}

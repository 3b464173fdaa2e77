import ArrowUpRight from 'lucide-react/icons/arrow-up-right';
import { useLabels } from '../provider/context.ts';
import { Link, type LinkProps } from './Link.tsx';
import * as styles from './NavLink.css.ts';

export const NEW_TAB = { target: '_blank', rel: 'noopener noreferrer' };

/** Another site, as opposed to a `mailto:` or `tel:` link, which opens no tab. */
const isOtherSite = (href: string) => /^(https?:)?\/\//i.test(href);

export interface NavLinkProps extends LinkProps {
  href: string;
  /** Trusted HTML, shown in place of the children. */
  html?: string;
}

/** A link in the navbar, sidebar or footer. One to another site is marked, and opens a new tab. */
export function NavLink({ html, children, ...props }: NavLinkProps) {
  const labels = useLabels();
  const leaves = isOtherSite(props.href);
  if (html !== undefined)
    return <Link {...(leaves && NEW_TAB)} {...props} dangerouslySetInnerHTML={{ __html: html }} />;
  return (
    <Link {...(leaves && NEW_TAB)} {...props}>
      {children}
      {leaves && (
        <ArrowUpRight className={styles.mark} size={14} strokeWidth={1.75} aria-label={labels.externalLink} />
      )}
    </Link>
  );
}

import { NavLink } from '../../../primitives/NavLink.tsx';
import { useBlogLabels } from '../context.ts';
import type { BlogAuthor } from '../model/index.ts';
import * as styles from './Profiles.css.ts';

/** Where else an author can be found. */
export function AuthorLinks({ author: { name, url, socials = [] } }: { author: BlogAuthor }) {
  const labels = useBlogLabels();
  const links = url ? [{ label: labels.website, href: url }, ...socials] : socials;
  if (links.length === 0) return null;
  return (
    <ul className={styles.links} aria-label={name}>
      {links.map(({ label, href }, index) => (
        <li key={index}>
          <NavLink href={href}>{label}</NavLink>
        </li>
      ))}
    </ul>
  );
}

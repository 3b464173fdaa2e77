import type { AskSource } from '../../model/index.ts';
import { Link } from '../../primitives/Link.tsx';
import { isWebLink } from '../search/isWebLink.ts';
import * as styles from './AskPanel.css.ts';

export const placeName = ({ title, heading }: AskSource) => (heading ? `${title} › ${heading}` : title);

export function SourceList({ caption, sources }: { caption: string; sources: AskSource[] }) {
  const links = sources.filter(({ href }) => isWebLink(href));
  if (links.length === 0) return null;
  return (
    <div>
      <h3 className={styles.caption}>{caption}</h3>
      <ul className={styles.sources}>
        {links.map((source, at) => (
          <li key={at}>
            <Link href={source.href}>{placeName(source)}</Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

import { formatLabel, type SearchVersions } from '../../model/index.ts';
import { Link } from '../../primitives/Link.tsx';
import { useEnvironment } from '../../provider/context.ts';
import * as styles from './dialog.css.ts';
import { onFollow } from './onFollow.ts';
import { searchQueryString } from './searchAddress.ts';

interface SeeAllLinkProps {
  query: string;
  total: number;
  versions?: SearchVersions;
  onClose: () => void;
}

export function SeeAllLink({ query, total, versions, onClose }: SeeAllLinkProps) {
  const { site, labels } = useEnvironment();
  const path = site.search?.pagePath;
  if (!path || total === 0) return null;
  return (
    <Link
      className={styles.seeAll}
      href={path + searchQueryString(site, query, versions)}
      onClick={onFollow(onClose)}
    >
      {total === 1 ? labels.searchSeeOne : formatLabel(labels.searchSeeAll, { count: total })}
    </Link>
  );
}

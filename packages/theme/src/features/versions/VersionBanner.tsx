import { formatLabel, type DocsPlace } from '../../model/index.ts';
import { findVersion, latestVersion, pageInVersion, preferredVersionKey } from '../../model/versions.ts';
import { Link } from '../../primitives/Link.tsx';
import { useEnvironment } from '../../provider/context.ts';
import * as styles from './VersionBanner.css.ts';

export interface VersionBannerProps {
  /** Where the page lies. In the latest version, nothing is drawn. */
  docs: DocsPlace;
}

/** Warns that a page belongs to an old or unreleased version, and links to it in the latest one. */
export function VersionBanner({ docs }: VersionBannerProps) {
  const { site, labels, storage } = useEnvironment();
  const area = site.docs?.find(({ id }) => id === docs.area);
  const version = area && findVersion(area, docs.version);
  const latest = area && latestVersion(area);
  if (!version || !latest || version === latest) return null;
  // Versions are listed newest first.
  const isUnreleased = area.versions.indexOf(version) < area.versions.indexOf(latest);
  return (
    <p className={styles.banner} role="note">
      {formatLabel(isUnreleased ? labels.unreleasedVersion : labels.oldVersion, { version: version.label })}{' '}
      <Link
        href={pageInVersion(area, latest, docs)}
        onClick={() => storage.set(preferredVersionKey(area.id), latest.name)}
      >
        {formatLabel(labels.latestVersion, { version: latest.label })}
      </Link>
    </p>
  );
}

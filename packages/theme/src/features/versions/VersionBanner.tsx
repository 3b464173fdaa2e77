import { formatLabel, type DocsPlace } from '../../model/index.ts';
import { findVersion, latestVersion, pageInVersion, preferredVersionKey } from '../../model/versions.ts';
import { Link } from '../../primitives/Link.tsx';
import { useEnvironment } from '../../provider/context.ts';
import * as styles from './VersionBanner.css.ts';

export interface VersionBannerProps {
  /** Where the page lies. In the latest version, nothing is drawn unless its `banner` asks for it. */
  docs: DocsPlace;
}

/** Warns that a page belongs to an old or unreleased version, and links to it in the latest one. */
export function VersionBanner({ docs }: VersionBannerProps) {
  const { site, labels, storage } = useEnvironment();
  const area = site.docs?.find(({ id }) => id === docs.area);
  const version = area && findVersion(area, docs.version);
  const latest = area && latestVersion(area);
  if (!version || !latest) return null;
  // Versions are listed newest first.
  const isNewer = area.versions.indexOf(version) < area.versions.indexOf(latest);
  const { banner = version === latest ? 'none' : isNewer ? 'unreleased' : 'unmaintained' } = version;
  if (banner === 'none') return null;
  return (
    <p className={styles.banner} role="note">
      {formatLabel(banner === 'unreleased' ? labels.unreleasedVersion : labels.oldVersion, {
        version: version.label,
      })}{' '}
      {version !== latest && (
        <Link
          href={pageInVersion(area, latest, docs)}
          onClick={() => storage.set(preferredVersionKey(area.id), latest.name)}
        >
          {formatLabel(labels.latestVersion, { version: latest.label })}
        </Link>
      )}
    </p>
  );
}

import { defaultLabels, formatLabel, type DocsPlace } from '../../model/index.ts';
import { findVersion, latestVersion, pageInVersion, preferredVersionKey } from '../../model/versions.ts';
import { Link } from '../../primitives/Link.tsx';
import { useEnvironment, useThemeLocation } from '../../provider/context.ts';
import { noteMissedPage, useIsSubstitute } from './missedPage.ts';
import * as styles from './VersionBanner.css.ts';

export interface VersionBannerProps {
  /** The page's docs area and version. In the latest version, nothing is drawn unless its `banner` asks for it. */
  docs: DocsPlace;
}

/**
 * Warns that a page belongs to an old or unreleased version, and links to it in the latest one. It also says
 * when the reader switched to a version that lacks the page they were on.
 */
export function VersionBanner({ docs }: VersionBannerProps) {
  const { site, labels, storage } = useEnvironment();
  const { hash = '' } = useThemeLocation();
  const isSubstitute = useIsSubstitute();
  const area = site.docs?.find(({ id }) => id === docs.area);
  const version = area && findVersion(area, docs.version);
  const latest = area && latestVersion(area);
  if (!version || !latest) return null;
  // Versions are listed newest first.
  const isNewer = area.versions.indexOf(version) < area.versions.indexOf(latest);
  const { banner = version === latest ? 'none' : isNewer ? 'unreleased' : 'unmaintained' } = version;
  if (banner === 'none' && !isSubstitute) return null;
  const values = { version: version.label };
  // "Next" is the label of a version that has no name yet. A site's own wording for it stays.
  const isNameless =
    version.label === 'Next' &&
    (labels.unreleasedVersion === defaultLabels.unreleasedVersion ||
      labels.nextVersion !== defaultLabels.nextVersion);
  const unreleased = isNameless ? labels.nextVersion : labels.unreleasedVersion;
  const href = pageInVersion(area, latest, docs);
  const hasSamePage = docs.alternates?.[latest.name] !== undefined;

  const choose = () => {
    storage.set(preferredVersionKey(area.id), latest.name);
    if (!hasSamePage) noteMissedPage(href);
  };

  return (
    <p className={styles.banner} role="note">
      {isSubstitute && `${formatLabel(labels.notInVersion, values)} `}
      {banner !== 'none' &&
        `${formatLabel(banner === 'unreleased' ? unreleased : labels.oldVersion, values)} `}
      {banner !== 'none' && version !== latest && (
        <Link href={hasSamePage ? href + hash : href} onClick={choose}>
          {formatLabel(labels.latestVersion, { version: latest.label })}
        </Link>
      )}
    </p>
  );
}

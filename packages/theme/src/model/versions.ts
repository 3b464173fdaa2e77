import type { DocsPlace } from './page.ts';
import type { DocsArea, DocsVersion } from './site.ts';

/**
 * The storage key of the version that the reader last chose in a docs area.
 * @internal
 */
export const preferredVersionKey = (areaId: string) => `lectern.preferredVersion.${areaId}`;

export const findVersion = (area: DocsArea, name: string | null | undefined) =>
  area.versions.find((version) => version.name === name);

/** @internal */
export const latestVersion = (area: DocsArea) =>
  area.versions.find(({ isLast }) => isLast) ?? area.versions[0];

/** The page that the reader is on, as another version has it; else that version's main page. */
export function pageInVersion(area: DocsArea, version: DocsVersion, place: DocsPlace | undefined): string {
  const samePage = place?.area === area.id ? place.alternates?.[version.name] : undefined;
  return samePage ?? version.docs.find(({ id }) => id === version.mainDocId)?.path ?? version.path;
}

import { useMemo } from 'react';
import type { DocsPlace, SearchVersions } from '../../model/index.ts';
import { findVersion, latestVersion } from '../../model/versions.ts';
import { useSite } from '../../provider/context.ts';
import { usePreferredVersions } from '../versions/usePreferredVersion.ts';

/** Of each docs area, the version on screen or chosen, else the preferred one, else the latest. */
export function useSearchVersions(docs?: DocsPlace, chosen: SearchVersions = {}): SearchVersions | undefined {
  const { docs: areas = [], search } = useSite();
  const preferred = usePreferredVersions();
  const entries = areas.flatMap((area) => {
    const wanted = docs?.area === area.id ? docs.version : chosen[area.id];
    const version = findVersion(area, wanted) ?? findVersion(area, preferred[area.id]) ?? latestVersion(area);
    return version ? [[area.id, version.name]] : [];
  });
  const key = search?.contextualSearch === false ? '' : JSON.stringify(Object.fromEntries(entries));
  return useMemo(() => (key ? JSON.parse(key) : undefined), [key]);
}

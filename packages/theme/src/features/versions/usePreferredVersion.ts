import { useCallback, useEffect, useSyncExternalStore } from 'react';
import { findVersion, preferredVersionKey } from '../../model/versions.ts';
import { useEnvironment } from '../../provider/context.ts';

/** The name of the version that the reader last chose, by docs area. A name that is no longer valid is forgotten. */
export function usePreferredVersions(): Record<string, string | null> {
  const { site, storage } = useEnvironment();
  const areas = site.docs ?? [];
  const subscribe = useCallback((listener: () => void) => storage.subscribe(listener), [storage]);
  // One string, because a snapshot is compared by identity.
  const names = useSyncExternalStore(
    subscribe,
    () => areas.map((area) => findVersion(area, storage.get(preferredVersionKey(area.id)))?.name).join('\n'),
    () => areas.map(() => '').join('\n'),
  ).split('\n');

  useEffect(() => {
    for (const area of site.docs ?? []) {
      const name = storage.get(preferredVersionKey(area.id));
      if (name !== null && !findVersion(area, name)) storage.set(preferredVersionKey(area.id), null);
    }
  }, [site, storage]);

  return Object.fromEntries(areas.map(({ id }, index) => [id, names[index] || null]));
}

/** The name of the reader's preferred version of one docs area, and a way to change it. */
export function usePreferredVersion(areaId: string): [string | null, (name: string | null) => void] {
  const { storage } = useEnvironment();
  return [usePreferredVersions()[areaId] ?? null, (name) => storage.set(preferredVersionKey(areaId), name)];
}

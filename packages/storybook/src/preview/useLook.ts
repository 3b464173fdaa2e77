import { useEffect, useMemo, useReducer, useSyncExternalStore } from 'react';
import { filesRevision, watchFiles } from '../brand/fileStore.ts';
import { chosenBrand, type BrandMenuItem } from '../brand/menu.ts';
import { loadedAssets, lookOf, prepareAssets, type Look } from './look.ts';

/** The look that the globals choose. Its logo and fonts join it when they have been read. */
export function useLook(items: BrandMenuItem[], { brand: value, design }: Record<string, unknown>): Look {
  const { brand } = useMemo(() => chosenBrand(items, { brand: value, design }), [items, value, design]);
  const revision = useSyncExternalStore(watchFiles, filesRevision);
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const assets = loadedAssets(brand);
  useEffect(() => {
    void prepareAssets(brand, items).then(() => loadedAssets(brand) !== assets && refresh());
  }, [brand, items, revision, assets]);
  return useMemo(() => lookOf(brand, assets), [brand, assets]);
}

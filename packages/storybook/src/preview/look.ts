import { compileBrand, type CompiledBrand } from '@lectern/theme/design';
import type { Logo } from '@lectern/theme/model';
import { assetsKey, loadAssets, noAssets, withAssets, type Assets } from '../brand/assets.ts';
import type { BrandConfig } from '../brand/brandConfig.ts';
import { filesRevision } from '../brand/fileStore.ts';
import type { BrandMenuItem } from '../brand/menu.ts';

/** All that a story needs to show a brand. */
export interface Look {
  compiled: CompiledBrand;
  title?: string;
  logo?: Logo;
  isWordmark?: boolean;
}

const loads = new Map<string, { revision: number; loading: Promise<void>; assets?: Assets }>();
const fontUrls = new Map<string, string>();

export const loadedAssets = (brand: BrandConfig) => loads.get(assetsKey(brand))?.assets ?? noAssets;

/** Reads a brand's files once. Any that were missing are looked for again after the editor has added some. */
export function prepareAssets(brand: BrandConfig, items: BrandMenuItem[]): Promise<void> {
  const key = assetsKey(brand);
  const revision = filesRevision();
  const known = loads.get(key);
  if (known && (known.revision === revision || known.assets?.missing.length === 0)) return known.loading;
  const loading: Promise<void> = loadAssets(brand, items).then((assets) => {
    if (loads.get(key)?.loading === loading) loads.set(key, { revision, loading, assets });
  });
  loads.set(key, { revision, loading, assets: known?.assets });
  return loading;
}

function fontUrl(name: string, { files }: Assets): string {
  const url = fontUrls.get(name) ?? URL.createObjectURL(new Blob([new Uint8Array(files.get(name) ?? [])]));
  fontUrls.set(name, url);
  return url;
}

let last: { key: string; assets: Assets; look: Look } | undefined;

/** The stories of a Docs page all ask for the same look, so the last one is kept. */
export function lookOf(brand: BrandConfig, assets: Assets): Look {
  const key = JSON.stringify(brand);
  if (last?.key === key && last.assets === assets) return last.look;
  const [src, srcDark] = [brand.logo?.src, brand.logo?.srcDark].map((name) => name && assets.logos.get(name));
  const look: Look = {
    compiled: compileBrand(withAssets(brand, assets, (name) => fontUrl(name, assets))),
    title: brand.title,
    logo: src ? { src, srcDark } : undefined,
    isWordmark: Boolean(src && brand.isWordmark),
  };
  last = { key, assets, look };
  return look;
}

import { readFont, type Brand, type CustomFont } from '@lectern/theme/design';
import { fromBase64, toBase64 } from './base64.ts';
import { filesOf, fontFamiliesOf, logoFilesOf, type BrandConfig } from './brandConfig.ts';
import { extensionOf, LOGO_TYPES } from './fileNames.ts';
import { findFile } from './fileStore.ts';
import type { BrandMenuItem } from './menu.ts';
import type { Files } from './savedBrand.ts';

/** A brand's files, loaded and ready to show. */
export interface Assets {
  files: Files;
  /** The address of each logo, by its name. */
  logos: Map<string, string>;
  /** Each font, by `fontKey` its files. Their URLs are their names. */
  fonts: Map<string, CustomFont>;
  /** The files that this browser does not have, or cannot read. */
  missing: string[];
}

export const noAssets: Assets = { files: new Map(), logos: new Map(), fonts: new Map(), missing: [] };

export const fontKey = (names: string[]) => names.join();

/** Equal for brands that need the same assets. */
export const assetsKey = (brand: BrandConfig) =>
  [...logoFilesOf(brand), ...fontFamiliesOf(brand).map(fontKey)].join(' ');

export async function loadAssets(brand: BrandConfig, items: BrandMenuItem[]): Promise<Assets> {
  const files: Files = new Map();
  await Promise.all(
    filesOf(brand).map(async (name) => {
      const inMenu = items.map(({ saved }) => saved?.files?.[name]).find(Boolean);
      const bytes = inMenu ? fromBase64(inMenu) : await findFile(name);
      if (bytes) files.set(name, bytes);
    }),
  );
  const missing = new Set(filesOf(brand).filter((name) => !files.has(name)));

  const logos = new Map<string, string>();
  for (const name of logoFilesOf(brand)) {
    const bytes = files.get(name);
    // Not a blob's address: an SVG that is opened from one runs with the rights of this page.
    if (bytes) logos.set(name, `data:${LOGO_TYPES[extensionOf(name)]};base64,${toBase64(bytes)}`);
  }

  const fonts = new Map<string, CustomFont>();
  for (const names of fontFamiliesOf(brand).filter((family) => family.every((name) => files.has(name)))) {
    try {
      fonts.set(fontKey(names), await readFont(names.map((url) => ({ url, bytes: files.get(url) }))));
    } catch {
      for (const name of names) missing.add(name);
    }
  }
  return { files, logos, fonts, missing: [...missing] };
}

/** A brand as `compileBrand` takes it. A font whose files are not here is left to the preset. */
export function withAssets(brand: BrandConfig, assets: Assets, urlOf: (name: string) => string): Brand {
  const { title: _title, logo: _logo, isWordmark: _isWordmark, fonts, ...look } = brand;
  if (typeof fonts !== 'object') return { ...look, fonts };
  function read(names: string[]): CustomFont | undefined {
    const font = assets.fonts.get(fontKey(names));
    return font && { ...font, files: font.files.map((file) => ({ ...file, url: urlOf(file.url) })) };
  }
  const roles = Object.entries(fonts).map(([role, font]) => [role, Array.isArray(font) ? read(font) : font]);
  return { ...look, fonts: Object.fromEntries(roles) };
}

import { readFont, type Brand, type CustomFont } from '@lectern/theme/design';
import { fromBase64, toBase64 } from './base64.ts';
import { filesOf, logoFilesOf, type BrandConfig } from './brandConfig.ts';
import { extensionOf, LOGO_TYPES } from './fileNames.ts';
import { findFile } from './fileStore.ts';
import type { BrandMenuItem } from './menu.ts';
import type { Files } from './savedBrand.ts';

/** What a brand's files come to. */
export interface Assets {
  files: Files;
  /** The address of each logo, by its name. */
  logos: Map<string, string>;
  /** Each font, by `keyOf` its files. Their URLs are their names. */
  fonts: Map<string, CustomFont>;
  /** The files that this browser does not have, or cannot read. */
  missing: string[];
}

export const noAssets: Assets = { files: new Map(), logos: new Map(), fonts: new Map(), missing: [] };

export const keyOf = (names: string[]) => names.join();

const familiesOf = ({ fonts }: BrandConfig) =>
  Object.values(typeof fonts === 'object' ? fonts : {}).filter((font) => Array.isArray(font));

/** Equal for brands that need the same assets. */
export const assetsKey = (brand: BrandConfig) =>
  [...logoFilesOf(brand), ...familiesOf(brand).map(keyOf)].join(' ');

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
  for (const names of familiesOf(brand).filter((family) => family.every((name) => files.has(name)))) {
    try {
      fonts.set(keyOf(names), await readFont(names.map((url) => ({ url, bytes: files.get(url) }))));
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
    const font = assets.fonts.get(keyOf(names));
    return font && { ...font, files: font.files.map((file) => ({ ...file, url: urlOf(file.url) })) };
  }
  const roles = Object.entries(fonts).map(([role, font]) => [role, Array.isArray(font) ? read(font) : font]);
  return { ...look, fonts: Object.fromEntries(roles) };
}

import { compileBrand, type Mode } from '@lectern/theme/design';
import { withAssets, type Assets } from '../brand/assets.ts';
import { fontFilesOf, type BrandConfig } from '../brand/brandConfig.ts';
import { findFile } from '../brand/fileStore.ts';
import { libraryFontOf } from '../brand/fontLibrary.ts';
import { saveBrand, type Files } from '../brand/savedBrand.ts';
import { configText, pathInSite } from './configText.ts';
import { designTokens } from './designTokens.ts';

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

/** The start of a download's name. */
export const stemOf = ({ title = '' }: BrandConfig) =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 40) ?? 'lectern';

export const savedName = (brand: BrandConfig) => `${stemOf(brand)}.brand.json`;

export const savedText = (brand: BrandConfig, { files }: Assets) => json(saveBrand(brand, files));

export const tokensText = (brand: BrandConfig, assets: Assets, mode: Mode) =>
  json(designTokens(compileBrand(withAssets(brand, assets, (name) => name)), mode));

const readme = (brand: BrandConfig) => `For a Lectern site

1. Copy the folders static/ and fonts/, if there are any, into the site's folder.
2. Paste the keys of brand.config.ts into lectern.config.ts. Remove the old values of these keys:
   title, logo, favicon, preset, accent, gray, statusColors, codeColors, colors, fonts and radius.
   For a site with no config, rename brand.config.ts to lectern.config.ts.

The other files

brand.css
  The same colours, fonts and corners, for an app that uses @lectern/theme without the builder.
  Keep it beside fonts/. A site that Lectern builds does not need it.
tokens/
  Design tokens in the Design Tokens Community Group's format, one file for each mode.
${savedName(brand)}
  Load this in the brand editor to go on editing.
`;

/** All that a developer needs, by its path in the archive. */
export async function exportFiles(brand: BrandConfig, assets: Assets): Promise<Files> {
  const { css, fontFaces } = compileBrand(withAssets(brand, assets, (name) => `./${pathInSite(name)}`));
  const texts = {
    'README.txt': readme(brand),
    'brand.config.ts': configText(brand),
    'brand.css': `${fontFaces}${css}\n`,
    'tokens/light.tokens.json': tokensText(brand, assets, 'light'),
    'tokens/dark.tokens.json': tokensText(brand, assets, 'dark'),
    [savedName(brand)]: savedText(brand, assets),
  };
  const files: Files = new Map(
    Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]),
  );
  for (const [name, bytes] of assets.files) files.set(pathInSite(name), bytes);
  for (const licence of new Set(fontFilesOf(brand).flatMap((name) => libraryFontOf(name)?.licence ?? []))) {
    const bytes = await findFile(licence);
    if (!bytes) throw new Error(`"${licence}" could not be fetched. Check the connection, and try again.`);
    files.set(pathInSite(licence), bytes);
  }
  return files;
}

import type { Assets } from '../brand/assets.ts';
import { shownName } from '../brand/fileNames.ts';
import { isLibraryFile } from '../brand/fontLibrary.ts';
import type { BrandEditor } from './BrandEditor.ts';

export function describeMissing(missing: string[]): string {
  const remedy = missing.every(isLibraryFile)
    ? 'Check the connection, and reload the page.'
    : 'An address does not carry files. Load the saved brand, or choose them again.';
  return `This browser does not have ${missing.map((name) => `"${shownName(name)}"`).join(', ')}. ${remedy}`;
}

/** All of the brand's files. It throws if one is missing, since a hand-over without it would not build. */
export async function completeAssets(editor: BrandEditor): Promise<Assets> {
  const assets = await editor.loadAssets();
  if (assets.missing.length > 0)
    throw new Error(`Nothing was downloaded. ${describeMissing(assets.missing)}`);
  return assets;
}

import { logoFilesOf, renameFiles, type BrandConfig } from '../../brand/brandConfig.ts';
import { shownName } from '../../brand/fileNames.ts';
import { parseJsonFile } from '../../brand/parseJsonFile.ts';
import { openBrand, type Files } from '../../brand/savedBrand.ts';
import { checkFontFile } from './readFontFiles.ts';
import { readLogo } from './readLogo.ts';
import { withFileName } from './readUpload.ts';

/** Opens a saved brand. Its logos and fonts get the same checks as files that are chosen one by one. */
export async function readSavedBrand(bytes: Uint8Array): Promise<{ brand: BrandConfig; files: Files }> {
  const saved = openBrand(parseJsonFile(bytes));
  const files: Files = new Map();
  const names = new Map<string, string>();
  for (const [name, content] of saved.files) {
    const checked = logoFilesOf(saved.brand).includes(name)
      ? readLogo(name, content)
      : checkFontFile(name, content).then(() => ({ name, bytes: content }));
    const file = await withFileName(shownName(name), checked);
    files.set(file.name, file.bytes);
    names.set(name, file.name);
  }
  return { brand: renameFiles(saved.brand, (name) => names.get(name) ?? name), files };
}

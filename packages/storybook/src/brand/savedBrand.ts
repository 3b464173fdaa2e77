import { fromBase64, toBase64 } from './base64.ts';
import { filesOf, isRecord, readBrandConfig, renameFiles, type BrandConfig } from './brandConfig.ts';
import { nameFor } from './fileNames.ts';
import { isLibraryFile } from './fontLibrary.ts';

const VERSION = 1;

/** What the editor's Save button writes. */
export interface SavedBrand {
  /** The version of this format. */
  lecternBrand: number;
  brand: BrandConfig;
  /** The logos and fonts that the brand names, in base64. */
  files?: Record<string, string>;
}

export type Files = Map<string, Uint8Array>;

export function saveBrand(brand: BrandConfig, files: Files): SavedBrand {
  const own = [...files].filter(([name]) => !isLibraryFile(name));
  return {
    lecternBrand: VERSION,
    brand,
    files: Object.fromEntries(own.map(([name, bytes]) => [name, toBase64(bytes)])),
  };
}

function fileIn(files: unknown, name: string): Uint8Array {
  const text = isRecord(files) ? files[name] : undefined;
  if (typeof text !== 'string') throw new Error(`It names the file "${name}", but does not hold it.`);
  try {
    return fromBase64(text);
  } catch {
    throw new Error(`Its copy of "${name}" is damaged.`);
  }
}

/** Checks a saved brand, and unpacks its files. It throws for one that cannot be used. */
export function openBrand(saved: unknown): { brand: BrandConfig; files: Files } {
  if (!isRecord(saved) || typeof saved.lecternBrand !== 'number')
    throw new Error('It is not a brand that this editor saved. Those have names that end in ".brand.json".');
  if (saved.lecternBrand > VERSION)
    throw new Error('A later version of Lectern saved it. Update this Storybook to open it.');
  const brand = readBrandConfig(saved.brand);
  const files: Files = new Map();
  const names = new Map<string, string>();
  for (const given of filesOf(brand).filter((name) => !isLibraryFile(name))) {
    const bytes = fileIn(saved.files, given);
    const name = nameFor(given, bytes);
    files.set(name, bytes);
    names.set(given, name);
  }
  return { brand: renameFiles(brand, (name) => names.get(name) ?? name), files };
}

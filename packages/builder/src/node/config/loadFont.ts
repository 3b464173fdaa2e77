import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import type { CustomFont, FontName, FontSource } from '@lectern/theme/design';
import { contentHash } from '../files/hash.ts';
import type { ConfigOrigin } from '../model/config.ts';
import type { FontConfig } from '../model/configParts.ts';
import { InputError, messageOf } from '../model/problem.ts';
import { findOwnFont, isFontName } from './findFont.ts';
import { hasBasicLatin } from './hasBasicLatin.ts';
import { loadDesign } from './loadDesign.ts';

/** Reads the font of one role. Its files are added to `published`, by the URLs that the font has for them. */
export async function loadFont(
  font: FontConfig,
  key: string,
  origin: ConfigOrigin,
  published: Map<string, Uint8Array>,
): Promise<FontName | CustomFont> {
  if (typeof font === 'string' && isFontName(font)) return font;
  const faces = [font]
    .flat()
    .flatMap((name) => findOwnFont(name, key, origin).map((face) => ({ ...face, name })));
  // A package may have hundreds of files, and only those with Latin letters are measured.
  const latin = faces.filter(hasBasicLatin);
  const measured = new Set(latin.length > 0 ? latin : faces.slice(0, 1));
  const namesByUrl = new Map<unknown, string>();
  const sources = faces.map((face): FontSource => {
    const { file, name, ...stated } = face;
    const bytes = readFileSync(file);
    const stem = basename(file, extname(file)).replace(/[^\w-]+/g, '-');
    const url = `${stem}-${contentHash(bytes)}${extname(file).toLowerCase()}`;
    published.set(url, bytes);
    namesByUrl.set(url, name);
    return { ...stated, url, bytes: measured.has(face) ? bytes : undefined };
  });
  try {
    return await loadDesign().readFont(sources);
  } catch (error) {
    const name = namesByUrl.get((error as Error).cause) ?? String(font);
    const message = `"${key}" names "${name}", which cannot be read. ${messageOf(error)}`;
    throw new InputError({ ...origin.placeOf('fonts', name), message });
  }
}

import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import type { CustomFont, FontName, FontSource } from '@lectern/theme/design';
import { contentHash } from '../files/hash.ts';
import { isFile } from '../files/paths.ts';
import type { ConfigOrigin } from '../model/config.ts';
import type { FontConfig } from '../model/configParts.ts';
import type { FontFace } from '../model/pluginHost.ts';
import { InputError, messageOf } from '../model/problem.ts';
import { suggest } from '../model/suggest.ts';
import { findPackage, fontsourceFaces } from './fontsource.ts';
import { loadDesign } from './loadDesign.ts';
import { mustExist } from './mustExist.ts';

const FONT_FILE = /\.(woff2?|ttf|otf)$/i;
const FONTSOURCE = /^@fontsource(-variable)?\/[\w-]+$/;
const BASIC_LATIN = /U\+0{1,4}-0{0,2}FF\b/i;

export const isFontName = (name: string): name is FontName => Object.hasOwn(loadDesign().fontStacks, name);

export function facesOf(name: string, key: string, origin: ConfigOrigin): FontFace[] {
  const refuse = (reason: string) =>
    new InputError({ ...origin.placeOf('fonts', name), message: `"${key}" names "${name}", ${reason}` });
  if (FONT_FILE.test(name)) {
    if (/^https?:/.test(name)) throw refuse('which is a URL. Download the file, and give its path.');
    return [
      { file: mustExist({ ...origin, placeOf: () => origin.placeOf('fonts', name) }, key, name, isFile) },
    ];
  }
  if (!FONTSOURCE.test(name)) {
    const names = Object.keys(loadDesign().fontStacks);
    const advice = `Give the path of a WOFF2, WOFF, TTF or OTF file, a package such as "@fontsource-variable/lora", or one of ${names.join(', ')}.`;
    throw refuse(
      `which is not a font that Lectern can find. ${suggest(name, names, '')} ${advice}`.replace('  ', ' '),
    );
  }
  const folder = findPackage(name, origin.root);
  if (!folder) throw refuse(`which is not installed. Run "npm install ${name}" in the site's folder.`);
  const faces = fontsourceFaces(folder);
  if (faces.length === 0) throw refuse('which has no WOFF2 files. Install it again.');
  return faces;
}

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
    .flatMap((name) => facesOf(name, key, origin).map((face) => ({ ...face, name })));
  // A package may have hundreds of files, and only those with Latin letters are measured.
  const latin = faces.filter(({ unicodeRange }) => !unicodeRange || BASIC_LATIN.test(unicodeRange));
  const measured = new Set(latin.length > 0 ? latin : faces.slice(0, 1));
  const names = new Map<unknown, string>();
  const sources = faces.map((face): FontSource => {
    const { file, name, ...stated } = face;
    const bytes = readFileSync(file);
    const stem = basename(file, extname(file)).replace(/[^\w-]+/g, '-');
    const url = `${stem}-${contentHash(bytes)}${extname(file).toLowerCase()}`;
    published.set(url, bytes);
    names.set(url, name);
    return { ...stated, url, bytes: measured.has(face) ? bytes : undefined };
  });
  try {
    return await loadDesign().readFont(sources);
  } catch (error) {
    const name = names.get((error as Error).cause) ?? String(font);
    const message = `"${key}" names "${name}", which cannot be read. ${messageOf(error)}`;
    throw new InputError({ ...origin.placeOf('fonts', name), message });
  }
}

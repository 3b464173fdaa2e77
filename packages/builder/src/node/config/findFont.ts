import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { FontName } from '@lectern/theme/design';
import { isFile } from '../files/paths.ts';
import type { ConfigOrigin } from '../model/config.ts';
import type { FontFace } from '../model/pluginHost.ts';
import { InputError } from '../model/problem.ts';
import { suggest } from '../model/suggest.ts';
import { facesIn, findPackage, fontsourceFaces } from './fontsource.ts';
import { loadDesign } from './loadDesign.ts';
import { mustExist } from './mustExist.ts';

const FONT_FILE = /\.(woff2?|ttf|otf)$/i;
const FONTSOURCE = /^@fontsource(-variable)?\/[\w-]+$/;

export const isFontName = (name: string): name is FontName => Object.hasOwn(loadDesign().fontStacks, name);

/** The files of a font that the site brings: a path, or a Fontsource package. */
export function findOwnFont(name: string, key: string, origin: ConfigOrigin): FontFace[] {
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
    const sentences = ['which is not a font that Lectern can find.', suggest(name, names, ''), advice];
    throw refuse(sentences.filter(Boolean).join(' '));
  }
  const folder = findPackage(name, origin.root);
  if (!folder) throw refuse(`which is not installed. Run "npm install ${name}" in the site's folder.`);
  const faces = fontsourceFaces(folder);
  if (faces.length === 0) throw refuse('which has no WOFF2 files. Install it again.');
  return faces;
}

/** The files of a font, named as in the config. A font of the reader's system has none. */
export function findFont(name: string, key: string, origin: ConfigOrigin): FontFace[] {
  if (!isFontName(name)) return findOwnFont(name, key, origin);
  // The built sheet, also where the theme resolves to its source, which has no font files.
  const sheet = join(createRequire(import.meta.url).resolve('@lectern/theme/styles.css'), '../fonts.css');
  return facesIn(sheet).filter(({ file }) => basename(file).startsWith(`${name}-`));
}

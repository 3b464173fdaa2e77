import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { FontRole } from '@lectern/theme/design';
import { decodePath, isExternal } from '@lectern/theme/model';
import { onDisk } from '../files/onDisk.ts';
import { isFile } from '../files/paths.ts';
import type { Config } from '../model/config.ts';
import type { Branding, FontFace } from '../model/pluginHost.ts';
import { facesIn } from './fontsource.ts';
import { loadDesign } from './loadDesign.ts';
import { facesOf, isFontName } from './loadFont.ts';

function logoFile(src: string | undefined, { staticFolders, root }: Config): string | undefined {
  if (src === undefined || isExternal(src)) return src;
  const path = decodePath(src.replace(/[?#].*/, ''));
  return [...staticFolders, root].map((folder) => onDisk(join(folder, path))).find(isFile);
}

/** A site's brand, for a plugin that draws with it. */
export function readBrand(config: Config): Branding {
  const { compileBrand, scales } = loadDesign();
  const { fonts: own, ...others } = config.brand.given ?? {};
  const { colors, radius, fonts: ofPreset } = compileBrand(others);
  const fonts = typeof own === 'string' ? {} : { ...ofPreset, ...own };
  const namesOf = (role: FontRole) => [fonts[role]].flat().filter((name) => typeof name === 'string');
  const { src, srcDark = src } = config.logo ?? {};
  return {
    colors,
    radius: radius.block ?? parseFloat(scales.radius.block),
    fonts: { heading: namesOf('heading'), text: fonts.text ? namesOf('text') : ['inter'] },
    logo: { light: logoFile(src, config), dark: logoFile(srcDark, config) },
  };
}

/** The files of a font, named as in the config. One of the reader's system has none. */
export function findFont(name: string, key: string, config: Config): FontFace[] {
  if (!isFontName(name)) return facesOf(name, key, config);
  // The built sheet, also where the theme resolves to its source, which has no font files.
  const sheet = join(createRequire(import.meta.url).resolve('@lectern/theme/styles.css'), '../fonts.css');
  return facesIn(sheet).filter(({ file }) => basename(file).startsWith(`${name}-`));
}

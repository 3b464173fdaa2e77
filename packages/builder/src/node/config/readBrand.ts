import { join } from 'node:path';
import type { FontRole } from '@lectern/theme/design';
import { decodePath, isExternal } from '@lectern/theme/model';
import { onDisk } from '../files/onDisk.ts';
import { isFile } from '../files/paths.ts';
import type { Config } from '../model/config.ts';
import type { Branding } from '../model/pluginHost.ts';
import { loadDesign } from './loadDesign.ts';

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

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { parse } from 'postcss';
import { isFile } from '../files/paths.ts';
import type { FontFace } from '../model/pluginHost.ts';

/** The style sheets with the weights that the theme uses. Of each list, the first that exists counts. */
const SHEETS = [
  ['400.css', 'index.css'],
  ['500.css'],
  ['600.css', '700.css'],
  ['400-italic.css', 'wght-italic.css'],
  ['600-italic.css', '700-italic.css'],
];

export function findPackage(name: string, root: string): string | undefined {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve(`${name}/package.json`));
  } catch {
    return undefined;
  }
}

export function facesIn(sheet: string): FontFace[] {
  const faces: FontFace[] = [];
  parse(readFileSync(sheet, 'utf8')).walkAtRules('font-face', (rule) => {
    const values = new Map<string, string>();
    rule.walkDecls(({ prop, value }) => void values.set(prop, value));
    const path = /url\(['"]?([^'")]+\.woff2)/.exec(values.get('src') ?? '')?.[1];
    const [min = 400, max = min] = values.get('font-weight')?.match(/\d+/g)?.map(Number) ?? [];
    if (path)
      faces.push({
        file: join(dirname(sheet), path),
        weights: [min, max],
        isItalic: values.get('font-style') === 'italic',
        unicodeRange: values.get('unicode-range'),
      });
  });
  return faces;
}

/** The files of a Fontsource package, in each script that it has. A browser fetches only those that a page needs. */
export function fontsourceFaces(folder: string): FontFace[] {
  return SHEETS.flatMap((names) => names.map((name) => join(folder, name)).find(isFile) ?? [])
    .flatMap(facesIn)
    .filter(({ file }) => isFile(file));
}

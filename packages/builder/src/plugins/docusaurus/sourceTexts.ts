import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFile, isFolder, readText } from '../../toolkit.ts';

export const STYLE_FILE = /\.(css|scss|sass|less)$/;
export const COMPONENT_FILE = /\.[jt]sx?$/;

/** The texts of the files of some kinds in a site's `src` folder. */
export function sourceTexts(root: string, ...kinds: RegExp[]): string[] {
  const folder = join(root, 'src');
  return (isFolder(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [])
    .map((path) => join(folder, path))
    .filter((file) => kinds.some((kind) => kind.test(file)) && isFile(file))
    .map((file) => readText(file));
}

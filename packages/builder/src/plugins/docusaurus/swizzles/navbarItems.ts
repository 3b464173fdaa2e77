import { join } from 'node:path';
import { readText } from '../../../toolkit.ts';
import { moduleFile } from '../moduleFile.ts';
import { Needs } from './Needs.ts';
import { NAVBAR_TYPES } from './parts.ts';

/** The types of navbar item that a site has added, if their components can run here. */
export function customNavbarTypes(root: string): string[] {
  const folder = join(root, 'src/theme');
  const file = moduleFile(join(folder, NAVBAR_TYPES));
  if (!file || new Needs(root, [folder]).of(file).lacks) return [];
  return readText(file).match(/(?<=['"])custom-[\w-]+(?=['"]\s*:)/g) ?? [];
}

import { join } from 'node:path';
import { readText } from '../../../toolkit.ts';
import { moduleFile } from '../moduleFile.ts';
import { themeFolder } from '../paths.ts';
import { Needs } from './Needs.ts';
import { NAVBAR_TYPES } from './parts.ts';

/** The types of navbar item that a site has added, if their components can run here. */
export function customNavbarTypes(root: string): string[] {
  const folder = themeFolder(root);
  const file = moduleFile(join(folder, NAVBAR_TYPES));
  if (!file || new Needs(root, [folder]).of(file).missing) return [];
  return readText(file).match(/(?<=['"])custom-[\w-]+(?=['"]\s*:)/g) ?? [];
}
